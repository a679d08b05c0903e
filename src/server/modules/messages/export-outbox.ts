import { CHANNEL_LABELS, MESSAGE_STATE_LABELS, outboxApi } from '#contracts/messages.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listMessages } from './read-outbox.ts'

/** Bodies hold links and codes that sign people in, so they stay out. */
export const exportOutbox = handleWaitingExport(outboxApi.list, listMessages, {
  title: 'Outbox',
  entity: 'message',
  columns: {
    Queued: (it) => formatInstant(it.createdAt),
    Client: (it) => it.clientName,
    Channel: (it) => CHANNEL_LABELS[it.channel],
    To: (it) => it.recipient,
    Subject: (it) => it.subject,
    State: (it) => MESSAGE_STATE_LABELS[it.state],
    Attempts: (it) => it.attempts,
    'Last error': (it) => it.lastError,
    Sent: (it) => it.sentAt && formatInstant(it.sentAt),
  },
})
