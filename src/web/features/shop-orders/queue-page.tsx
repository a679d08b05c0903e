import { Button, Group, Select } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Gear, HourglassSplit, Inbox } from 'react-bootstrap-icons'
import { orderQueueApi } from '#contracts/shop-orders.ts'
import { QUEUE_STATUSES } from '#domain/shop/order-machine.ts'
import { ORDER_STATUS, ORDER_STATUS_LABELS } from '#domain/shop/order-status.ts'
import { FailedRefunds } from '#features/payments/public/failed-refunds.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { optionsOf } from '#kit/form/values.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { useListState } from '#kit/table/list-state.ts'
import { OrderTable } from './order-table.tsx'

const TO_DO = QUEUE_STATUSES.join(',')
const ALL = 'all'
const VIEWS = [
  { value: TO_DO, label: 'To be dispatched' },
  { value: ALL, label: 'Every order' },
  ...optionsOf(ORDER_STATUS_LABELS),
]

function NoOrders({ view }: { view: string }): ReactNode {
  if (view === TO_DO) {
    return (
      <EmptyState icon={Inbox} title="Nothing is waiting to be dispatched">
        An order appears here as soon as it is paid for or approved.
      </EmptyState>
    )
  }
  return view === ALL ? (
    <EmptyState icon={Inbox} title="No orders yet">
      Clients can order whatever is on sale in the catalogue.
    </EmptyState>
  ) : (
    <EmptyState icon={Inbox} title="No order has this status">
      Choose another under Show.
    </EmptyState>
  )
}

export function QueuePage(): ReactNode {
  const { awaitingApproval, hasVatDetails } = useLoaded(orderQueueApi.counts, {})
  const { values, set } = useListState()
  const view = values.status ?? TO_DO
  const link = linkOptions({ to: '/configuration/shop-settings' })
  return (
    <Page
      title="Order queue"
      description="The orders of every client."
      actions={[
        { label: 'Shop settings', icon: Gear, prominence: 'button', allowed: useCan()('CLIENT_EDIT'), link },
      ]}
    >
      <FailedRefunds />
      {!hasVatDetails && (
        <Warning title="Invoices are not yet VAT invoices">
          Give your legal name, address and VAT number in the shop settings.
        </Warning>
      )}
      <Group align="flex-end" gap="xs">
        <Select
          label="Show"
          w={290}
          data={VIEWS}
          allowDeselect={false}
          value={view}
          onChange={(status) => set({ status: status === TO_DO ? null : status })}
        />
        {awaitingApproval > 0 && (
          <Button
            variant="light"
            leftSection={<HourglassSplit aria-hidden />}
            onClick={() => set({ status: String(ORDER_STATUS.requiresApproval) })}
          >
            {countOf(awaitingApproval, 'order awaits', 'orders await')} approval
          </Button>
        )}
      </Group>
      <Section flush>
        <OrderTable queue={{ status: view === ALL ? undefined : view }} empty={<NoOrders view={view} />} />
      </Section>
    </Page>
  )
}
