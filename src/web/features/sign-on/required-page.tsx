import { Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { waysInApi } from '#contracts/ways-in.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { LinkForm } from './link-form.tsx'
import { ContinueWithProvider } from './public/continue-with-provider.tsx'

/** Where a session that did not come through the provider is held, while its client requires that. */
export function SignOnRequiredPage(): ReactNode {
  const { provider, link } = useLoaded(waysInApi.own, {})
  const isHeld = useCurrentUser().actionRequired === 'single-sign-on'
  return (
    <Page title="Use single sign-on" maxWidth={520}>
      {isHeld && <Warning>Your organisation requires single sign-on before you go on.</Warning>}
      <Section>
        {!provider && <Text size="sm">Your organisation does not offer single sign-on.</Text>}
        {provider && !link && <LinkForm name={provider.name} next="/" />}
        {provider && link && (
          <Stack>
            <Text size="sm">Your account is linked to {link.account}.</Text>
            <ContinueWithProvider name={provider.name} domain={provider.domain} />
          </Stack>
        )}
      </Section>
    </Page>
  )
}
