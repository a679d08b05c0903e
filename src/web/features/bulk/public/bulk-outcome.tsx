import { Box, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { BulkOutcome } from '#contracts/core/bulk.ts'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'

interface BulkOutcomeViewProps {
  outcome: BulkOutcome
  /** What the records are called: one, and many. */
  nouns?: readonly [string, string]
  /** It has not run yet. */
  isForecast?: boolean
}

const FOBS = ['fob', 'fobs'] as const

export function summariseOutcome({ outcome, nouns = FOBS, isForecast }: BulkOutcomeViewProps): string {
  const { applied, changed, unchanged } = outcome
  if (!applied && !isForecast) return 'Nothing was changed, as some were refused.'
  const already =
    unchanged > 0 ? ` ${formatNumber(unchanged)} ${unchanged === 1 ? 'needs' : 'need'} no change.` : ''
  return `${countOf(changed, ...nouns)} ${isForecast ? 'would change' : 'changed'}.${already}`
}

/** How many records a bulk action changes, and every one that it refuses, under its reason. */
export function BulkOutcomeView(props: BulkOutcomeViewProps): ReactNode {
  const { outcome, nouns = FOBS, isForecast } = props
  const byReason = new Map<string, (string | null)[]>()
  for (const { reason, name } of outcome.refused) {
    const names = byReason.get(reason)
    if (names) names.push(name)
    else byReason.set(reason, [name])
  }
  return (
    <Stack gap="sm">
      <Text size="sm" fw={600} role="status">
        {summariseOutcome(props)}
      </Text>
      {byReason.size > 0 && (
        <Warning
          title={`${countOf(outcome.refused.length, ...nouns)} ${isForecast ? 'would be refused' : 'refused'}`}
        >
          <Stack gap="xs">
            {[...byReason].map(([reason, names]) => (
              <Refusals key={reason} reason={reason} names={names} />
            ))}
          </Stack>
        </Warning>
      )}
    </Stack>
  )
}

function Refusals({ reason, names }: { reason: string; names: (string | null)[] }): ReactNode {
  const known = names
    .filter((name) => name !== null)
    .toSorted(new Intl.Collator('en-GB', { numeric: true }).compare)
  return (
    <div>
      <Text size="sm" fw={600}>
        {reason} ({formatNumber(names.length)})
      </Text>
      {known.length > 0 && (
        <Box
          fz="sm"
          mah={120}
          style={{ overflowY: 'auto' }}
          component="section"
          tabIndex={0}
          aria-label={reason}
        >
          {known.join(', ')}
        </Box>
      )}
    </div>
  )
}
