import { Button, Group, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { ChatSquareText, HandThumbsDownFill, HandThumbsUpFill } from 'react-bootstrap-icons'
import { type Feedback, feedbackApi } from '#contracts/feedback.ts'
import { ClientLink } from '#features/clients/public/client-link.tsx'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refresh } from '#kit/api/queries.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { EmailLink } from '#kit/page/contact-links.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'

export function FeedbackPage(): ReactNode {
  useRequiredAccess(feedbackApi.list.access)
  return (
    <Page title="Feedback" description="What the users of every client have sent from the footer.">
      <Section flush>
        <DataTable
          label="Feedback"
          endpoint={feedbackApi.list}
          exportable
          defaultSort="-createdAt"
          searchLabel="Search message, client, page"
          filters={
            <>
              <ChoiceFilter name="isRead" label="State" options={{ false: 'Unread', true: 'Read' }} />
              <ChoiceFilter
                name="thumbsUp"
                label="Thumbs"
                options={{ true: 'Thumbs up', false: 'Thumbs down' }}
              />
              <ChoiceFilter
                name="contactOkay"
                label="Contact"
                options={{ true: 'Contact is okay', false: 'No contact' }}
              />
            </>
          }
          rowKey={(row) => row.feedbackId}
          columns={[
            { title: 'Feedback', cell: (row) => <Said feedback={row} /> },
            { title: 'From', sort: 'clientName', cell: (row) => <Sender feedback={row} /> },
            { title: 'Sent', sort: 'createdAt', tight: true, cell: (row) => formatInstant(row.createdAt) },
            { title: 'Mark', tight: true, cell: (row) => <MarkButton feedback={row} /> },
          ]}
          empty={
            <EmptyState icon={ChatSquareText} title="No feedback yet">
              Any user can send some, with Feedback at the foot of every page.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}

/** The page's address is a user's text, so it is not made a link. */
function Said({ feedback: { thumbsUp, message, currentUrl, readAt } }: { feedback: Feedback }): ReactNode {
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <Group gap={6} mb={4}>
        {!readAt && <StatusBadge tone="info">Unread</StatusBadge>}
        {thumbsUp === true && (
          <StatusBadge tone="good" icon={HandThumbsUpFill}>
            Thumbs up
          </StatusBadge>
        )}
        {thumbsUp === false && (
          <StatusBadge tone="bad" icon={HandThumbsDownFill}>
            Thumbs down
          </StatusBadge>
        )}
      </Group>
      <Text size="sm" fw={400} style={{ whiteSpace: 'pre-line' }}>
        {message}
      </Text>
      {currentUrl && (
        <Text size="xs" fw={400} c="dimmed">
          Page: {currentUrl}
        </Text>
      )}
    </div>
  )
}

function Sender({
  feedback: { senderName, senderEmail, contactOkay, clientId, clientName },
}: {
  feedback: Feedback
}): ReactNode {
  return (
    <Stack gap={4} miw="11rem">
      <div>{senderName ?? <Muted>A user who has been deleted</Muted>}</div>
      <div>
        <ClientLink clientId={clientId} name={clientName} />
      </div>
      <div>
        {senderEmail ? (
          <EmailLink address={senderEmail} />
        ) : (
          <Muted>{contactOkay ? 'No e-mail address' : 'Not to be contacted'}</Muted>
        )}
      </div>
    </Stack>
  )
}

function MarkButton({ feedback: { feedbackId, readAt } }: { feedback: Feedback }): ReactNode {
  const mark = useMutation({
    mutationFn: () => call(feedbackApi.mark, { feedbackId, isRead: !readAt }),
    onSuccess: () => refresh(feedbackApi.list),
    onError: (error) => notifyFailure('The feedback was not marked', error),
  })
  return (
    <Button variant="default" size="xs" onClick={() => mark.mutate()}>
      {readAt ? 'Mark as unread' : 'Mark as read'}
    </Button>
  )
}
