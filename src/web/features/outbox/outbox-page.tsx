import { SimpleGrid, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Envelope } from 'react-bootstrap-icons'
import {
  CHANNEL_LABELS,
  KEPT_DAYS,
  MESSAGE_STATE_LABELS,
  outboxApi,
  SERVICE_CHANNELS,
} from '#contracts/messages.ts'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { actionsFor } from './message-actions.tsx'
import { MessageStanding, recipientOf } from './public/message-state.tsx'
import { ServiceSection } from './service-section.tsx'

/** Messages of every client move on by themselves, and a hub tells only of the client being browsed. */
const REFRESH_MS = 5000

export function OutboxPage(): ReactNode {
  const services = useLoaded(outboxApi.services, {})
  useRefreshEvery(REFRESH_MS, outboxApi.list, outboxApi.services)
  return (
    <Page title="Outbox" description={`Every client's mail and texts from the last ${KEPT_DAYS} days.`}>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        {SERVICE_CHANNELS.map((channel) => (
          <ServiceSection key={channel} channel={channel} service={services[channel]} />
        ))}
      </SimpleGrid>
      <Section flush>
        <DataTable
          label="Messages"
          endpoint={outboxApi.list}
          exportable
          defaultSort="-createdAt"
          searchLabel="Search recipient, subject"
          filters={
            <>
              <ChoiceFilter name="channel" label="Kind" options={CHANNEL_LABELS} />
              <ChoiceFilter name="state" label="State" options={MESSAGE_STATE_LABELS} />
            </>
          }
          rowKey={(message) => message.messageId}
          rowMenu={(message) => ({
            name: `${message.subject}, to ${recipientOf(message)}`,
            actions: actionsFor(message),
          })}
          columns={[
            {
              title: 'To',
              sort: 'recipient',
              cell: (message) => (
                <>
                  {recipientOf(message)}
                  <Text size="xs" c="dimmed">
                    {CHANNEL_LABELS[message.channel]}
                    {message.clientName && ` for ${message.clientName}`}
                  </Text>
                </>
              ),
            },
            { title: 'Subject', cell: (message) => message.subject },

            { title: 'State', cell: (message) => <MessageStanding message={message} /> },
            {
              title: 'Written',
              sort: 'createdAt',
              tight: true,
              cell: (message) => formatInstant(message.createdAt),
            },
          ]}
          empty={
            <EmptyState icon={Envelope} title="Nothing in the outbox">
              Invitations, password resets and one-time PINs appear here as they are written.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
