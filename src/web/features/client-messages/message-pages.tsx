import { Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ChatSquareText } from 'react-bootstrap-icons'
import { type ClientMessage, clientMessageApi } from '#contracts/client-messages.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { OnlyAtProvider } from '#features/switching/public/only-at-provider.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { messageActions, messageCrumbs, toMessage } from './message-actions.ts'
import { useLiveMessages } from './use-live-messages.ts'

function MessageState({ message: { sent, acknowledgedBy } }: { message: ClientMessage }): ReactNode {
  if (!sent)
    return (
      <StatusBadge tone={acknowledgedBy ? 'good' : 'warning'}>
        {acknowledgedBy ? 'Acknowledged' : 'Unacknowledged'}
      </StatusBadge>
    )
  const { acknowledgedCount, recipientCount } = sent
  return (
    <StatusBadge tone={acknowledgedCount === recipientCount ? 'good' : 'neutral'}>
      {`Acknowledged by ${formatNumber(acknowledgedCount)} of ${formatNumber(recipientCount)}`}
    </StatusBadge>
  )
}

export function MessagesPage(): ReactNode {
  const audience = useApi(
    clientMessageApi.audience,
    useCan()('CLIENTMESSAGE_ADD') ? { per_page: 1 } : undefined,
  )
  const isSender = Boolean(audience.data?.totalCount)
  useLiveMessages()
  const actions: Action[] = [
    addAction('Send a message', isSender, linkOptions({ to: '/notifications/client-message/create' })),
  ]
  return (
    <Page
      title="Client messages"
      description="From the provider to its clients, and from an installer to its customers."
      actions={actions}
    >
      <OnlyAtProvider to="send a message" />
      <Section flush>
        <DataTable
          label="Client messages"
          endpoint={clientMessageApi.list}
          exportable
          defaultSort="-createdAt"
          searchLabel="Search messages"
          filters={
            <>
              <ChoiceFilter name="unacknowledgedOnly" label="State" options={{ true: 'Unacknowledged' }} />
              {isSender && (
                <ChoiceFilter name="sent" label="Direction" options={{ false: 'Received', true: 'Sent' }} />
              )}
            </>
          }
          rowKey={(row) => row.clientMessageId}
          rowMenu={(row) => ({ name: row.subject, actions: messageActions(row) })}
          columns={[
            {
              title: 'Subject',
              sort: 'subject',
              cell: (row) => <TextLink {...toMessage(row.clientMessageId)}>{row.subject}</TextLink>,
            },
            { title: 'From', cell: (row) => row.senderName },
            { title: 'Sent', sort: 'createdAt', tight: true, cell: (row) => formatInstant(row.createdAt) },
            { title: 'State', cell: (row) => <MessageState message={row} /> },
          ]}
          empty={
            <EmptyState icon={ChatSquareText} title="No messages yet" actions={actions}>
              Word of a visit or of planned work will appear here, and be counted in the menu until someone
              acknowledges it.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}

export function MessagePage({ clientMessageId }: { clientMessageId: string }): ReactNode {
  const message = useLoaded(clientMessageApi.get, { clientMessageId })
  const { subject, body, senderName, createdAt, sent, acknowledgedBy, acknowledgedDateTime } = message
  useLiveMessages()
  return (
    <Page
      title={subject}
      crumbs={messageCrumbs()}
      status={<MessageState message={message} />}
      description={`From ${senderName}, ${formatInstant(createdAt)}`}
      actions={messageActions(message)}
    >
      <Section
        title="Message"
        description={
          acknowledgedDateTime &&
          `${acknowledgedBy} acknowledged it on ${formatInstant(acknowledgedDateTime)}.`
        }
      >
        <Text size="sm" maw="70ch" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {body}
        </Text>
      </Section>
      {sent && <Recipients clientMessageId={clientMessageId} />}
      {sent && <HistorySection recordId={clientMessageId} />}
    </Page>
  )
}

function Recipients({ clientMessageId }: { clientMessageId: string }): ReactNode {
  return (
    <Section title="Sent to" flush>
      <DataTable
        label="Recipients"
        name="recipients"
        endpoint={clientMessageApi.receipts}
        fixed={{ clientMessageId }}
        exportable
        defaultSort="name"
        searchLabel="Search clients"
        filters={
          <ChoiceFilter
            name="acknowledged"
            label="State"
            options={{ true: 'Acknowledged', false: 'Not yet' }}
          />
        }
        rowKey={(row) => row.clientId}
        columns={[
          { title: 'Client', sort: 'name', cell: (row) => row.name },
          {
            title: 'Acknowledged',
            sort: 'acknowledgedDateTime',
            cell: ({ acknowledgedBy, acknowledgedDateTime: at }) =>
              at ? `${acknowledgedBy}, ${formatInstant(at)}` : 'Not yet',
          },
        ]}
        empty={<EmptyState icon={ChatSquareText} title="Its recipients have all been deleted" />}
      />
    </Section>
  )
}
