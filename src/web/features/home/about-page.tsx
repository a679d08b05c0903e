import { Anchor } from '@mantine/core'
import type { ReactNode } from 'react'
import { systemApi } from '#contracts/system.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'

export function AboutPage(): ReactNode {
  const { version, database } = useLoaded(systemApi.about, {})
  return (
    <Page
      title="About Lintel"
      description="Access control for housing, care homes and offices."
      maxWidth={760}
    >
      <Section>
        <Facts>
          <Fact label="Version">{version}</Fact>
          <Fact label="Database">{database === 'embedded' ? 'Embedded' : 'PostgreSQL server'}</Fact>
          <Fact label="Licence">MIT</Fact>
          <Fact label="For developers">
            <Anchor href="/api/openapi.json">API description</Anchor>
          </Fact>
        </Facts>
      </Section>
      <Section title="Fire and escape">
        Escape routes and fire release must be wired so that they do not depend on this software, the network
        or a controller.
      </Section>
    </Page>
  )
}
