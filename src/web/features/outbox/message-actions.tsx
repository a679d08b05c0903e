import { Button, Code, Stack, Text } from '@mantine/core'
import { modals } from '@mantine/modals'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { ArrowRepeat, EnvelopeOpen } from 'react-bootstrap-icons'
import { type Message, outboxApi } from '#contracts/messages.ts'
import type { Action } from '#kit/actions/action.ts'
import { runAndTell } from '#kit/actions/run-and-tell.ts'
import { call } from '#kit/api/call.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { CopyTextButton } from '#kit/page/copy.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { recipientOf } from './public/message-state.tsx'

function ReadMessage({ message }: { message: Message }): ReactNode {
  const read = useMutation({
    mutationFn: () => call(outboxApi.read, { messageId: message.messageId }),
    gcTime: 0,
  })
  const action = read.data?.action
  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        This has not been sent. It may sign its reader in, so pass it only to {recipientOf(message)}. Reading
        it goes in the audit log.
      </Text>
      {read.data?.paragraphs.map((paragraph) => (
        <Text key={paragraph} size="sm" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
          {paragraph}
        </Text>
      ))}
      {action && (
        <Text size="sm">
          {action.label}: <Code style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>{action.url}</Code>
        </Text>
      )}
      {read.error && <ErrorAlert error={read.error} />}
      <ButtonRow>
        <Button variant="default" onClick={() => modals.closeAll()}>
          {read.data ? 'Done' : 'Cancel'}
        </Button>
        {!read.data && (
          <Button loading={read.isPending} onClick={() => read.mutate()}>
            Show the message
          </Button>
        )}
        {action && (
          <CopyTextButton text={action.url} variant="filled">
            Copy the link
          </CopyTextButton>
        )}
      </ButtonRow>
    </Stack>
  )
}

function retry({ messageId }: Message): void {
  runAndTell({
    run: () => call(outboxApi.retry, { messageId }),
    success: 'It will be tried again now',
    failure: 'It was not tried again',
  })
}

export function actionsFor(message: Message): Action[] {
  return [
    {
      label: 'Read',
      icon: EnvelopeOpen,
      allowed: message.can.read,
      run: () =>
        modals.open({
          title: message.subject,
          size: 'lg',
          centered: true,
          children: <ReadMessage message={message} />,
        }),
    },
    {
      label: message.state === 'withheld' ? 'Send now' : 'Try again now',
      icon: ArrowRepeat,
      allowed: message.can.retry,
      run: () => retry(message),
    },
  ]
}
