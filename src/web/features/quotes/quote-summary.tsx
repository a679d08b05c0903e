import { Divider, Group, List, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Quote } from '#contracts/quotes.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { TotalsTable } from '#features/catalogue/public/totals-table.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'

interface QuoteSummaryProps {
  quote: Quote
  isSaving: boolean
  withLines: boolean
  /** The way on. */
  children: ReactNode
}

export function QuoteSummary({ quote, isSaving, withLines, children }: QuoteSummaryProps): ReactNode {
  const lines = withLines ? quote.lines.filter((line) => line.quantity > 0) : []
  return (
    <Section
      title="Summary"
      description={isSaving ? 'Working it out…' : 'Changes are saved as you make them.'}
    >
      <Stack gap="xs" aria-busy={isSaving}>
        {lines.map(({ partNumberId, name, quantity, unitPrice }) => (
          <Group key={partNumberId} justify="space-between" wrap="nowrap" fz="sm">
            <span>
              {formatNumber(quantity)} × {name}
            </span>
            <span>{formatMoney(quantity * unitPrice)}</span>
          </Group>
        ))}
        {lines.length > 0 && <Divider />}
        <TotalsTable totals={quote} />
        {quote.gaps.length > 0 && (
          <Warning title="The catalogue has no part for these">
            <List size="sm">
              {quote.gaps.map(({ lacking, reason }) => (
                <List.Item key={lacking + reason}>
                  <b>{lacking}.</b> {reason}
                </List.Item>
              ))}
            </List>
            <Text size="sm" mt="xs">
              They are not in the total. Get them elsewhere, or ask the provider to add them and re-request.
            </Text>
          </Warning>
        )}
        {children}
      </Stack>
    </Section>
  )
}
