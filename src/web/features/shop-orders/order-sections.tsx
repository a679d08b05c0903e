import { Box, Spoiler, Stack, Text, Timeline } from '@mantine/core'
import type { ReactNode } from 'react'
import type { OrderItem, ShopOrder } from '#contracts/shop-orders.ts'
import { addressLines } from '#domain/shop/delivery-address.ts'
import { formatMoney, totalsOf } from '#domain/shop/money.ts'
import { monthInWords } from '#domain/shop/months.ts'
import { ORDER_STATUS_LABELS } from '#domain/shop/order-status.ts'
import { TotalsTable } from '#features/catalogue/public/totals-table.tsx'
import { Fact, Facts, Mono, Muted } from '#kit/page/facts.tsx'
import { countOf, formatInstant, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { detailOf, identifiersOf, paymentOf } from './wording.ts'

type Props = { order: ShopOrder }

function Described({ item }: { item: OrderItem }): ReactNode {
  return (
    <div>
      {item.name}
      <Text size="xs" c="dimmed">
        {[item.code, detailOf(item)].filter(Boolean).join(' · ')}
      </Text>
      <BadgeHolders item={item} />
    </div>
  )
}

function BadgeHolders({ item: { people, quantity } }: { item: OrderItem }): ReactNode {
  if (!people) return null
  const gone = quantity - people.length
  const names = people.map(({ name }) => name)
  if (gone > 0) names.push(`${countOf(gone, 'person', 'people')} since deleted`)
  return (
    <Spoiler maxHeight={54} showLabel="Show all" hideLabel="Show fewer" fz="xs">
      For {names.join(', ')}
    </Spoiler>
  )
}

export function ItemsSection({ order: { items } }: Props): ReactNode {
  return (
    <Section title="Items" flush>
      <Rows
        label="Items"
        rows={items}
        rowKey={(it) => it.shopOrderItemId}
        columns={[
          { title: 'Item', cell: (it) => <Described item={it} /> },
          { title: 'Quantity', cell: (it) => formatNumber(it.quantity) },
          { title: 'Unit price', tight: true, cell: (it) => formatMoney(it.unitPrice) },
          { title: 'Before VAT', tight: true, cell: (it) => formatMoney(it.total) },
        ]}
      />
      <Box p="md" maw={320} ml="auto">
        <TotalsTable totals={totalsOf(items)} />
      </Box>
    </Section>
  )
}

export function DispatchedSection({ order }: Props): ReactNode {
  const sent = order.items.filter(({ dispatched }) => dispatched.length > 0)
  if (sent.length === 0) return null
  return (
    <Section title="Sent to the stockroom" description="Hardware by UDN, and fobs by keycode.">
      <Stack gap="sm" fz="sm">
        {sent.map((item) => (
          <div key={item.shopOrderItemId}>
            <Text size="sm" fw={600}>
              {item.name}
            </Text>
            <Spoiler maxHeight={70} showLabel="Show all" hideLabel="Show fewer">
              <Mono>{identifiersOf(item).join(', ')}</Mono>
            </Spoiler>
          </div>
        ))}
      </Stack>
    </Section>
  )
}

export function DetailsSection({ order, children }: Props & { children?: ReactNode }): ReactNode {
  const { statementMonth } = order
  return (
    <Section title="Details">
      <Facts>
        {children}
        <Fact label="Placed by">{order.placedBy}</Fact>
        <Fact label="Payment">{paymentOf(order)}</Fact>
        <Fact label="Purchase order number">{order.poNumber}</Fact>
        <Fact label="Invoice number">{order.invoiceNumber}</Fact>
        <Fact label="Credit note number">{order.creditNoteNumber}</Fact>
        <Fact label="Statement">{statementMonth && monthInWords(statementMonth)}</Fact>
        <Fact label="Address">
          <Text span inherit style={{ whiteSpace: 'pre-line' }}>
            {addressLines(order.address).join('\n')}
          </Text>
        </Fact>
        <Fact label="E-mails go to" wide>
          {order.contactEmail}
        </Fact>
        <Fact label="Delivery notes" wide>
          {order.deliveryNotes}
        </Fact>
      </Facts>
    </Section>
  )
}

export function ProgressSection({ order: { steps } }: Props): ReactNode {
  const numbered = steps.map((step, number) => ({ ...step, number }))
  return (
    <Section title="Progress">
      <Timeline active={steps.length} bulletSize={12} lineWidth={2} fz="sm">
        {numbered.map(({ number, status, at, by, note }) => (
          <Timeline.Item key={number} title={ORDER_STATUS_LABELS[status]} mt={number === 0 ? 0 : 'sm'}>
            <Text size="xs">
              <Muted>
                {formatInstant(at)}, {by}
              </Muted>
            </Text>
            {note && (
              <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
                {note}
              </Text>
            )}
          </Timeline.Item>
        ))}
      </Timeline>
    </Section>
  )
}
