import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { MESSAGE_STATE_LABELS, type Message, type MessageState } from '#contracts/messages.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

const TONES: Record<MessageState, Tone> = {
  held: 'warning',
  waiting: 'info',
  sending: 'info',
  sent: 'good',
  delivered: 'good',
  failed: 'bad',
  expired: 'neutral',
  withheld: 'warning',
  discarded: 'neutral',
}

export function recipientOf({ channel, recipient }: Pick<Message, 'channel' | 'recipient'>): string {
  return channel === 'sms' ? formatPhoneNumber(recipient) : recipient
}

type Standing = Pick<Message, 'state' | 'attempts' | 'nextAttemptAt' | 'lastError'>

function progressOf({ attempts, nextAttemptAt, state }: Standing): string {
  const tried = attempts > 0 && (attempts > 1 || state === 'waiting') && countOf(attempts, 'try', 'tries')
  return [tried, nextAttemptAt && `next at ${formatInstant(nextAttemptAt)}`].filter(Boolean).join(', ')
}

export function MessageBadge({ state }: { state: MessageState }): ReactNode {
  return <StatusBadge tone={TONES[state]}>{MESSAGE_STATE_LABELS[state]}</StatusBadge>
}

export function MessageStanding({ message }: { message: Standing }): ReactNode {
  const notes = [message.lastError, progressOf(message)].filter(Boolean)
  return (
    <>
      <MessageBadge state={message.state} />
      {notes.map((note) => (
        <Text key={note} size="xs" c="dimmed" maw={280} mt={2} style={{ overflowWrap: 'anywhere' }}>
          {note}
        </Text>
      ))}
    </>
  )
}
