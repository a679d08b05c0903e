import * as z from 'zod'
import { endpoint, noInput } from './core/endpoint.ts'
import { id, instant, name } from './core/fields.ts'
import { pageOf } from './core/lists.ts'
import { WORKS_QUEUE } from './shop-orders.ts'

export const HOURS_TO_PAY = 24

/** Amounts are in pence. */
const payment = z.object({
  shopOrderId: id,
  /** `none` until a card form has been opened for the order. */
  status: z.enum(['none', 'wants-card', 'wants-action', 'processing', 'succeeded', 'cancelled']),
  /** Why the last card failed. */
  decline: z.string().nullable(),
  paid: z.int(),
  refunded: z.int(),
  /** Stripe has accepted this much, and not yet returned it. */
  refunding: z.int(),
  /** The order came to nothing, and no refund of this much is under way. */
  owed: z.int(),
  refundedAt: instant.nullable(),
  refundFailure: z.string().nullable(),
  /** It has not failed: a restore stopped it, and `refundFailure` says why. */
  isRefundHeld: z.boolean(),
  /** How the provider repaid it without Stripe. */
  repaidNote: z.string().nullable(),
  /** Stripe's id, for the provider's staff. */
  reference: z.string().nullable(),
  /** `pay` is false while cards are off. */
  can: z.object({ pay: z.boolean(), mendRefund: z.boolean() }),
})
export type Payment = z.infer<typeof payment>

const cardForm = z.object({ publishableKey: z.string(), clientSecret: z.string() })
export type CardForm = z.infer<typeof cardForm>

const key = z.strictObject({ shopOrderId: id })

export const paymentApi = {
  get: endpoint({
    method: 'GET',
    path: '/shoporder/{shopOrderId}/payment',
    summary: 'Read what has been paid by card for an order, and what has been refunded',
    access: 'SHOPORDER_READ',
    input: key,
    output: payment,
  }),
  begin: endpoint({
    method: 'POST',
    path: '/shoporder/{shopOrderId}/payment',
    summary:
      "Get what Stripe's card form needs, or null if the order wants no card now. An order is only ever given one intent",
    access: 'SHOPORDER_ADD',
    input: key,
    output: z.object({ form: cardForm.nullable() }),
    rateLimit: 60,
  }),
  check: endpoint({
    method: 'POST',
    path: '/shoporder/{shopOrderId}/payment/check',
    summary: "Ask Stripe how an order's payment stands, and bring the order into line",
    access: 'SHOPORDER_ADD',
    input: key,
    output: payment,
    rateLimit: 60,
  }),
  failedRefunds: endpoint({
    method: 'GET',
    path: '/failed-refund',
    summary: "List every client's cancelled orders whose refunds have failed, or are held after a restore",
    access: WORKS_QUEUE,
    input: noInput,
    output: pageOf(
      z.object({
        shopOrderId: id,
        orderNumber: z.int(),
        clientName: z.string(),
        owed: z.int(),
        isRefundHeld: z.boolean(),
      }),
    ),
  }),
  retryRefund: endpoint({
    method: 'POST',
    path: '/shoporder/{shopOrderId}/payment/retry-refund',
    summary: 'Try a failed refund again, or make a held one',
    access: WORKS_QUEUE,
    input: key,
    output: payment,
  }),
  markRepaid: endpoint({
    method: 'POST',
    path: '/shoporder/{shopOrderId}/payment/mark-repaid',
    summary: 'Record that a failed or held refund has been repaid in another way',
    access: WORKS_QUEUE,
    input: key.extend({ note: name }),
    output: payment,
  }),
}
