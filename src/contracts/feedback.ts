import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'
import { clearable, flag, id, instant, notes, text } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

export const FEEDBACK_URL_LENGTH = 2000
export const NOTHING_SAID = 'Choose a thumb, or write a message'

export const feedback = z.object({
  feedbackId: id,
  thumbsUp: z.boolean().nullable(),
  message: z.string().nullable(),
  contactOkay: z.boolean(),
  currentUrl: z.string().nullable(),
  clientId: id,
  clientName: z.string(),
  /** Null if that user has been deleted. */
  senderName: z.string().nullable(),
  /** Only where contact is okay. */
  senderEmail: z.string().nullable(),
  createdAt: instant,
  readAt: instant.nullable(),
})
export type Feedback = z.infer<typeof feedback>

export const feedbackApi = {
  send: endpoint({
    method: 'POST',
    path: '/user/feedback',
    summary: "Send feedback to the provider's staff",
    access: 'user',
    input: z.strictObject({
      thumbsUp: z.boolean().nullish(),
      message: clearable(notes),
      contactOkay: z.boolean().default(false),
      currentUrl: clearable(text.max(FEEDBACK_URL_LENGTH)),
    }),
    output: z.object({ feedbackId: id }),
    rateLimit: 10,
  }),
  list: endpoint({
    method: 'GET',
    path: '/feedback',
    summary: "List every client's feedback",
    access: 'KMSUSER_USER',
    input: listQuery(['createdAt', 'clientName']).extend({
      isRead: flag.optional(),
      thumbsUp: flag.optional(),
      contactOkay: flag.optional(),
    }),
    output: pageOf(feedback),
  }),
  mark: endpoint({
    method: 'PATCH',
    path: '/feedback/{feedbackId}',
    summary: 'Mark feedback as read, or as unread',
    access: 'KMSUSER_USER',
    input: z.strictObject({ feedbackId: id, isRead: z.boolean() }),
    output: feedback,
  }),
}
