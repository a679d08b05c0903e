import { List } from '@mantine/core'
import { modals } from '@mantine/modals'
import type { ReactNode } from 'react'
import { ArrowRepeat, ClockHistory, ListOl } from 'react-bootstrap-icons'
import { labelOfType } from '#contracts/webhook-types.ts'
import {
  DELIVERY_KEPT_DAYS,
  DELIVERY_STATUS_LABELS,
  type DeliveryAttempt,
  type Webhook,
  type WebhookDelivery,
  webhookApi,
} from '#contracts/webhooks.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { runAndTell } from '#kit/actions/run-and-tell.ts'
import { call } from '#kit/api/call.ts'
import { useApi } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail } from '#kit/page/facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { DeliveryBadge } from './badges.tsx'

const inWords = ({ problem, httpStatus, durationMs }: DeliveryAttempt): string =>
  problem ?? `It answered ${httpStatus} in ${formatNumber(durationMs)} ms`

function Outcome({ delivery, isStopped }: { delivery: WebhookDelivery; isStopped: boolean }): ReactNode {
  const { skippedBecause, attempts, nextAttemptAt } = delivery
  const last = attempts.at(-1)
  return (
    <>
      <DeliveryBadge delivery={delivery} />
      <Detail>{skippedBecause ?? (last && inWords(last))}</Detail>
      <Detail>{last && nextAttemptAt && !isStopped && `Next try at ${formatInstant(nextAttemptAt)}`}</Detail>
    </>
  )
}

function showTries({ type, attempts }: WebhookDelivery): void {
  modals.open({
    title: labelOfType(type),
    centered: true,
    children: (
      <List type="ordered" size="sm" spacing="xs">
        {attempts.map((attempt, index) => (
          <List.Item key={index}>
            {formatInstant(attempt.at)}: {inWords(attempt)}
          </List.Item>
        ))}
      </List>
    ),
  })
}

function replay({ webhookId, webhookDeliveryId }: WebhookDelivery): void {
  runAndTell({
    run: () => call(webhookApi.replay, { webhookId, webhookDeliveryId }),
    success: 'Message queued',
    failure: 'The message was not queued',
  })
}

const deliveryActions = (delivery: WebhookDelivery): Action[] => [
  {
    label: 'Show each try',
    icon: ListOl,
    allowed: delivery.attempts.length > 0,
    run: () => showTries(delivery),
  },
  { label: 'Replay', icon: ArrowRepeat, allowed: delivery.can.replay, run: () => replay(delivery) },
]

export function DeliveriesSection({
  webhook: { webhookId, stoppedAt, can },
}: {
  webhook: Webhook
}): ReactNode {
  const failedCount =
    useApi(webhookApi.deliveries, { webhookId, hasFailed: true, per_page: 1 }).data?.totalCount ?? 0
  const replayFailed: Action = {
    label: 'Replay all that failed',
    icon: ArrowRepeat,
    prominence: 'button',
    allowed: can.edit && failedCount > 0,
    run: () =>
      confirmThen({
        title: 'Replay all that failed',
        body: `${failedCount === 1 ? 'One message' : `${formatNumber(failedCount)} messages`} will be sent again ${stoppedAt ? 'once the webhook is resumed' : 'now'}.`,
        confirmLabel: 'Replay',
        doneLabel: 'Queued',
        run: () => call(webhookApi.replayFailed, { webhookId }),
      }),
  }
  return (
    <Section
      title="Deliveries"
      description={`The last ${DELIVERY_KEPT_DAYS} days. An event is listed once its turn to be sent has come.`}
      actions={[replayFailed]}
      flush
    >
      <DataTable
        label="Deliveries"
        name="deliveries"
        endpoint={webhookApi.deliveries}
        fixed={{ webhookId }}
        exportable
        defaultSort="-createdAt"
        searchLabel="Search type, id"
        filters={<ChoiceFilter name="status" label="Outcome" options={DELIVERY_STATUS_LABELS} />}
        rowKey={(row) => row.webhookDeliveryId}
        rowMenu={(row) => ({ name: labelOfType(row.type), actions: deliveryActions(row) })}
        columns={[
          {
            title: 'Message',
            cell: (row) => (
              <>
                {labelOfType(row.type)}
                <Detail>{`${row.type}, ${row.webhookDeliveryId}`}</Detail>
              </>
            ),
          },
          { title: 'Queued', sort: 'createdAt', tight: true, cell: (row) => formatInstant(row.createdAt) },
          { title: 'Outcome', cell: (row) => <Outcome delivery={row} isStopped={stoppedAt !== null} /> },
          { title: 'Tries', tight: true, cell: (row) => row.attempts.length },
        ]}
        empty={
          <EmptyState icon={ClockHistory} title="Nothing has been sent yet">
            Send a test to see that the receiver takes it.
          </EmptyState>
        }
      />
    </Section>
  )
}
