import * as z from 'zod'
import { endpoint, noInput } from './core/endpoint.ts'
import { email, id, instant } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { phoneNumber } from './people.ts'

/** The channels that the operator sets a service up for. A browser brings its own. */
export const SERVICE_CHANNELS = ['email', 'sms'] as const
export type ServiceChannel = (typeof SERVICE_CHANNELS)[number]
export const CHANNELS = [...SERVICE_CHANNELS, 'push'] as const
export type Channel = (typeof CHANNELS)[number]

export const CHANNEL_LABELS: Record<Channel, string> = { email: 'Mail', sms: 'Text', push: 'Browser' }

/**
 * `held` is waiting with no service set up. `sent` is accepted by the service; only a text is known to be `delivered`.
 * `withheld` may have gone before a restore, and waits for staff to send it or have it `discarded`.
 */
export const MESSAGE_STATES = [
  'held',
  'waiting',
  'sending',
  'sent',
  'delivered',
  'failed',
  'expired',
  'withheld',
  'discarded',
] as const
export type MessageState = (typeof MESSAGE_STATES)[number]

export const MESSAGE_STATE_LABELS: Record<MessageState, string> = {
  held: 'Held',
  waiting: 'Waiting',
  sending: 'Sending',
  sent: 'Sent',
  delivered: 'Delivered',
  failed: 'Failed',
  expired: 'Expired',
  withheld: 'Held after a restore',
  discarded: 'Discarded',
}

/** A message that no service will take is given up after this long. */
export const RETRY_DAYS = 7
export const KEPT_DAYS = 30

const base64Url = (length: number) =>
  z.string().regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), 'Not a key that a browser gives')

/** As a browser's `PushSubscription.toJSON` gives it. */
export const browserSubscription = z.object({
  endpoint: z.url({ protocol: /^https?$/ }).max(2000),
  keys: z.object({ p256dh: base64Url(87), auth: base64Url(22) }),
})
export type BrowserSubscription = z.infer<typeof browserSubscription>

const message = z.object({
  messageId: id,
  channel: z.enum(CHANNELS),
  recipient: z.string(),
  subject: z.string(),
  clientId: id,
  clientName: z.string().nullable(),
  state: z.enum(MESSAGE_STATES),
  attempts: z.int(),
  lastError: z.string().nullable(),
  /** The service's own name for it. */
  reference: z.string().nullable(),
  createdAt: instant,
  nextAttemptAt: instant.nullable(),
  sentAt: instant.nullable(),
  expiresAt: instant.nullable(),
  can: z.object({ retry: z.boolean(), read: z.boolean() }),
})
export type Message = z.infer<typeof message>

const service = z.object({
  /** Who messages come from; null if no service is set up. */
  sender: z.string().nullable(),
  waiting: z.int(),
  /** Held after a restore, until staff send or discard them. */
  withheld: z.int(),
  failed: z.int(),
  lastSentAt: instant.nullable(),
})
export type Service = z.infer<typeof service>

export const outboxApi = {
  list: endpoint({
    method: 'GET',
    path: '/outbox',
    summary: 'List the mail and texts of every client, without their bodies',
    access: 'KMSUSER_USER',
    input: listQuery(['createdAt', 'recipient']).extend({
      channel: z.enum(CHANNELS).optional(),
      state: z.enum(MESSAGE_STATES).optional(),
    }),
    output: pageOf(message),
  }),
  services: endpoint({
    method: 'GET',
    path: '/outbox/services',
    summary: 'Say how the mail and text services stand',
    access: 'KMSUSER_USER',
    input: noInput,
    output: z.object({ email: service, sms: service }),
  }),
  read: endpoint({
    method: 'POST',
    path: '/outbox/{messageId}/read',
    summary: "Show a held message's body to one of the provider's administrators. This is audited",
    access: 'KMSUSER_USER',
    input: z.strictObject({ messageId: id }),
    output: z.object({
      paragraphs: z.array(z.string()),
      action: z.object({ label: z.string(), url: z.string() }).nullable(),
    }),
  }),
  retry: endpoint({
    method: 'POST',
    path: '/outbox/{messageId}/retry',
    summary: 'Try a waiting or failed message again now',
    access: 'KMSUSER_USER',
    input: z.strictObject({ messageId: id }),
    output: message,
  }),
  testMail: endpoint({
    method: 'POST',
    path: '/outbox/test-mail',
    summary: 'Put a test mail in the outbox',
    access: 'KMSUSER_USER',
    input: z.strictObject({ email }),
    output: message,
    status: 201,
    rateLimit: 10,
  }),
  testText: endpoint({
    method: 'POST',
    path: '/outbox/test-text',
    summary: 'Put a test text in the outbox',
    access: 'KMSUSER_USER',
    input: z.strictObject({ number: phoneNumber }),
    output: message,
    status: 201,
    rateLimit: 10,
  }),
}
