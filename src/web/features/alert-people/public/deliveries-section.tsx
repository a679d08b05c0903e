import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Send } from 'react-bootstrap-icons'
import { alertLogApi, type Delivery } from '#contracts/alert-log.ts'
import { CHANNEL_LABELS, KEPT_DAYS, MESSAGE_STATE_LABELS } from '#contracts/messages.ts'
import { MessageStanding, recipientOf } from '#features/outbox/public/message-state.tsx'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { AlertPersonLink } from './alert-person-link.tsx'

/** A message moves on when an outside service says so, which no hub hears of. */
const REFRESH_MS = 3000

function whyHeld({ state, channel }: Delivery): string | undefined {
  return state === 'held'
    ? `Not sent: this installation has no ${channel === 'sms' ? 'text' : 'mail'} service`
    : undefined
}

/** The delivery log, of everyone or of one alert person. */
export function DeliveriesSection({ alertPersonId }: { alertPersonId?: string }): ReactNode {
  useRefreshEvery(REFRESH_MS, alertLogApi.deliveries)
  if (!useCan()(...alertLogApi.deliveries.access)) return null
  return (
    <Section
      title="Delivery log"
      description={`The last ${KEPT_DAYS} days. Sent means that the service took it; only a text is known to be delivered.`}
      flush
    >
      <DataTable
        label="Delivery log"
        name="deliveries"
        endpoint={alertLogApi.deliveries}
        fixed={{ alertPersonId }}
        exportable
        defaultSort="-createdAt"
        searchLabel="Search name, address, message"
        filters={
          <>
            <ChoiceFilter name="channel" label="Kind" options={CHANNEL_LABELS} />
            <ChoiceFilter name="state" label="State" options={MESSAGE_STATE_LABELS} />
          </>
        }
        rowKey={(row) => row.messageId}
        columns={[
          { title: 'Message', cell: (row) => row.subject },
          {
            title: 'To',
            cell: (row) => (
              <>
                {row.isOrphan && row.alertPersonName}
                {!row.isOrphan && !alertPersonId && (
                  <AlertPersonLink alertPersonId={row.alertPersonId} name={row.alertPersonName} />
                )}
                <Text
                  size={alertPersonId ? 'sm' : 'xs'}
                  c={alertPersonId ? undefined : 'dimmed'}
                  style={{ overflowWrap: 'anywhere' }}
                >
                  {CHANNEL_LABELS[row.channel]}: {recipientOf(row)}
                </Text>
              </>
            ),
          },
          {
            title: 'State',
            cell: (row) => <MessageStanding message={{ ...row, lastError: whyHeld(row) ?? row.lastError }} />,
          },
          { title: 'Written', sort: 'createdAt', tight: true, cell: (row) => formatInstant(row.createdAt) },
        ]}
        empty={
          <EmptyState icon={Send} title="Nothing has been sent">
            Each e-mail, text and notification appears here, with how it went.
          </EmptyState>
        }
      />
    </Section>
  )
}
