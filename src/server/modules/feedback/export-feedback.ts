import { feedbackApi } from '#contracts/feedback.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listFeedback } from './review-feedback.ts'

export const exportFeedback = handleWaitingExport(feedbackApi.list, listFeedback, {
  title: 'Feedback',
  entity: 'feedback',
  columns: {
    Sent: (it) => formatInstant(it.createdAt),
    Client: (it) => it.clientName,
    From: (it) => it.senderName,
    'E-mail': (it) => it.senderEmail,
    'Thumbs up': (it) => it.thumbsUp,
    Message: (it) => it.message,
    'May be contacted': (it) => it.contactOkay,
    Page: (it) => it.currentUrl,
    Read: (it) => it.readAt && formatInstant(it.readAt),
  },
})
