import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'
import { flag, id, instant, name, recordStamps, rights, text } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { resource } from './core/resource.ts'
import { WEBHOOK_TYPES } from './webhook-types.ts'

export const MOST_WEBHOOKS = 20
export const DELIVERY_KEPT_DAYS = 30
/** A webhook whose every try has failed for this long is disabled. */
export const GIVE_UP_DAYS = 3
export const LONGEST_OVERLAP_HOURS = 168

export const WEBHOOK_STATE_LABELS = {
  on: 'On',
  failing: 'Failing',
  paused: 'Paused',
  disabled: 'Disabled',
} as const
export type WebhookState = keyof typeof WEBHOOK_STATE_LABELS
const webhookState = z.enum(['on', 'failing', 'paused', 'disabled'])

export const DELIVERY_STATUS_LABELS = {
  waiting: 'Waiting',
  delivered: 'Delivered',
  failed: 'Failed',
  skipped: 'Not sent',
} as const
export type DeliveryStatus = keyof typeof DELIVERY_STATUS_LABELS
const deliveryStatus = z.enum(['waiting', 'delivered', 'failed', 'skipped'])

const receiverUrl = text
  .min(1, 'Address is required')
  .max(2000)
  .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), {
    error: 'Must be a web address that starts with https://',
    abort: true,
  })
  .refine((url) => {
    const { username, password } = new URL(url)
    return !username && !password
  }, 'Must not hold a username or password. Check the signature instead')

const webhook = z.object({
  webhookId: id,
  name: z.string(),
  url: z.string(),
  types: z.array(z.string()),
  /** Null for every site. One that has been deleted or transferred is left out. */
  sites: z.array(z.object({ siteId: id, name: z.string() })).nullable(),
  /** Whose rights it sends with. */
  ownerName: z.string(),
  state: webhookState,
  /** When it was paused or disabled, and why it was disabled. */
  stoppedAt: instant.nullable(),
  disabledBecause: z.string().nullable(),
  failingSince: instant.nullable(),
  lastDeliveredAt: instant.nullable(),
  /** Until when the secret before this one signs too. */
  oldSecretEndsAt: instant.nullable(),
  ...recordStamps,
  can: rights,
})
export type Webhook = z.infer<typeof webhook>

const webhookWithSecret = webhook.extend({ secret: z.string() })

const attempt = z.object({
  at: instant,
  /** Null if there was no answer. */
  httpStatus: z.int().nullable(),
  problem: z.string().nullable(),
  durationMs: z.int(),
})
export type DeliveryAttempt = z.infer<typeof attempt>

const delivery = z.object({
  /** Sent as `webhook-id`. */
  webhookDeliveryId: id,
  webhookId: id,
  type: z.string(),
  /** What it tells of: an event, or else an alarm or a record. */
  eventId: z.int().nullable(),
  recordId: id.nullable(),
  happenedAt: instant,
  createdAt: instant,
  status: deliveryStatus,
  skippedBecause: z.string().nullable(),
  nextAttemptAt: instant.nullable(),
  /** The latest 20, oldest first. */
  attempts: z.array(attempt),
  can: z.object({ replay: z.boolean() }),
})
export type WebhookDelivery = z.infer<typeof delivery>

const records = resource({
  path: '/webhook',
  noun: 'webhook',
  permission: 'WEBHOOK',
  idKey: 'webhookId',
  query: listQuery(['name', 'createdAt']).extend({ state: webhookState.optional() }),
  fields: {
    name,
    url: receiverUrl,
    types: z
      .array(z.enum(Object.keys(WEBHOOK_TYPES), 'Not a type of message'))
      .min(1, 'Choose something to send')
      .max(200),
    siteIds: z.array(id).min(1, 'Choose at least one site').max(500).nullable().optional(),
  },
  fixed: {},
  record: webhook,
})

const one = z.strictObject({ webhookId: id })
const write = { method: 'POST', access: 'WEBHOOK_EDIT' } as const

export const webhookApi = {
  ...records,
  create: endpoint({
    ...records.create,
    summary: 'Create one webhook. Its signing secret is in this reply, and is never shown again',
    output: webhookWithSecret,
  }),
  pause: endpoint({
    ...write,
    path: '/webhook/{webhookId}/pause',
    summary: 'Stop sending. Messages wait until it is resumed',
    input: one,
    output: webhook,
  }),
  resume: endpoint({
    ...write,
    path: '/webhook/{webhookId}/resume',
    summary: "Switch a paused or disabled webhook on, with the caller's rights",
    input: one.extend({ skipWaiting: z.boolean().default(false) }),
    output: webhook,
  }),
  rotateSecret: endpoint({
    ...write,
    path: '/webhook/{webhookId}/rotate-secret',
    summary: 'Make a new signing secret. Until the overlap ends, the one that it replaces signs too',
    input: one.extend({ overlapHours: z.int().min(0).max(LONGEST_OVERLAP_HOURS).default(24) }),
    output: webhookWithSecret,
  }),
  test: endpoint({
    ...write,
    path: '/webhook/{webhookId}/test',
    summary: 'Send a test message once, and wait for the answer',
    input: one,
    output: delivery,
    rateLimit: 20,
  }),
  replayFailed: endpoint({
    ...write,
    path: '/webhook/{webhookId}/replay-failed',
    summary: 'Send again every message that has failed for good, or is waiting for another try',
    input: one,
    output: z.object({ replayed: z.int() }),
  }),
  deliveries: endpoint({
    method: 'GET',
    path: '/webhook/{webhookId}/delivery',
    summary: "List a webhook's messages and what became of each, newest first",
    access: 'WEBHOOK_READ',
    input: listQuery(['createdAt']).extend({
      sort: z.enum(['createdAt', '-createdAt']).default('-createdAt'),
      webhookId: id,
      status: deliveryStatus.optional(),
      /** For good, or so far: those that `replay-failed` would send. */
      hasFailed: flag.optional(),
    }),
    output: pageOf(delivery),
  }),
  replay: endpoint({
    ...write,
    path: '/webhook/{webhookId}/delivery/{webhookDeliveryId}/replay',
    summary: 'Send one message again, under the same id',
    input: one.extend({ webhookDeliveryId: id }),
    output: delivery,
  }),
}
