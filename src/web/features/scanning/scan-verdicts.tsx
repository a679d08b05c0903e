import { Group, List, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Mono } from '#kit/page/facts.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Warning } from '#kit/page/warning.tsx'
import type { Verdict } from './use-scans.ts'

/** What became of the last scan, and every refusal before it: nobody watches the screen while they scan. */
export function ScanVerdicts({
  verdicts,
  held,
}: {
  verdicts: readonly Verdict[]
  held: readonly string[]
}): ReactNode {
  const last = verdicts.at(-1)
  const refused = verdicts.filter((it) => it !== last && !it.isAccepted && !held.includes(it.text))
  return (
    <>
      <Group role="status" gap="xs" mih={24} style={{ overflowWrap: 'anywhere' }}>
        {last && (
          <>
            <StatusBadge tone={last.isAccepted ? 'good' : 'bad'}>
              {last.isAccepted ? 'Accepted' : 'Refused'}
            </StatusBadge>
            <Text size="sm">
              <Mono>{last.text}</Mono>: {last.message}
            </Text>
          </>
        )}
      </Group>
      {refused.length > 0 && (
        <Warning role="note" title="Refused earlier, and not in the list">
          <List size="sm" style={{ overflowWrap: 'anywhere' }}>
            {refused.map(({ text, message }) => (
              <List.Item key={text}>
                <Mono>{text}</Mono>: {message}
              </List.Item>
            ))}
          </List>
        </Warning>
      )}
    </>
  )
}
