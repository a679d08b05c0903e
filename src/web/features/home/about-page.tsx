import { Anchor, Group, Kbd, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { systemApi } from '#contracts/system.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { EASY_STYLE_KEYS, SEARCH_KEYS } from '#kit/page/shortcuts.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'

const SHORTCUTS = [
  { does: 'Search everything', keys: SEARCH_KEYS },
  { does: 'Close a dialogue or a menu', keys: ['Esc'] },
  { does: 'Easy on the eyes: a warmer, roomier look', keys: EASY_STYLE_KEYS },
]

export function AboutPage(): ReactNode {
  const { version, database } = useLoaded(systemApi.about, {})
  const { mail, sms, demo } = useLoaded(systemApi.status, {})
  return (
    <Page
      title="About Lintel"
      description="Access control for housing, care homes and offices."
      maxWidth={760}
    >
      <Section title="This installation">
        <Facts>
          <Fact label="Version">
            {version}
            {demo && ' (demo)'}
          </Fact>
          <Fact label="Database">{database === 'embedded' ? 'Embedded' : 'PostgreSQL server'}</Fact>
          <Fact label="E-mail">
            <ServiceBadge isOn={mail} />
          </Fact>
          <Fact label="Text messages">
            <ServiceBadge isOn={sms} />
          </Fact>
        </Facts>
      </Section>
      <Section title="Keyboard shortcuts">
        <Stack component="dl" gap="xs" m={0}>
          {SHORTCUTS.map(({ does, keys }) => (
            <Group key={does} justify="space-between" wrap="nowrap">
              <dt>{does}</dt>
              <Group component="dd" gap={4} m={0} wrap="nowrap">
                {keys.map((key) => (
                  <Kbd key={key}>{key}</Kbd>
                ))}
              </Group>
            </Group>
          ))}
        </Stack>
      </Section>
      <Section title="Fire and escape">
        Escape routes and fire release must be wired so that they do not depend on this software, the network
        or a controller.
      </Section>
      <Section title="Licence">
        <p style={{ margin: 0 }}>
          Lintel is open source under the MIT licence: you may use, copy and change it, and it comes with no
          warranty. Other programs can work with it through its <Anchor href="/api/openapi.json">API</Anchor>.
        </p>
      </Section>
    </Page>
  )
}

function ServiceBadge({ isOn }: { isOn: boolean }): ReactNode {
  return <StatusBadge tone={isOn ? 'good' : 'neutral'}>{isOn ? 'On' : 'Not set up'}</StatusBadge>
}
