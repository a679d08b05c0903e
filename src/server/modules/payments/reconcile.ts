import { eq, sql } from 'drizzle-orm'
import { HOURS_TO_PAY } from '#contracts/payments.ts'
import { isAwaitingCard, isCalledOff } from '#domain/shop/order-machine.ts'
import { lockOrder, moveOrder, type OrderRow } from '#modules/shop-orders/index.ts'
import { HOUR_MS } from '#platform/clock.ts'
import { job } from '#platform/jobs/job.ts'
import { CardProcessor, type Intent } from '#platform/payments/stripe.ts'
import type { Platform } from '#platform/platform.ts'
import { cardPayment } from '#schema/payments.ts'
import { applyLook, type Look, NOT_PAID_IN_TIME, type Standing } from './apply-look.ts'
import { type OrderKey, owedOn, type PaymentRow, paymentOf } from './payment-rows.ts'

const isAbandoned = ({ status, createdAt }: OrderRow, now: Date): boolean =>
  isAwaitingCard(status) && now.getTime() - Date.parse(createdAt) >= HOURS_TO_PAY * HOUR_MS

/**
 * Brings an order into line with its intent, and then the intent into line with the order. It believes only what it
 * has just read, so it is safe to run at any time, in any order, and twice at once. Gives the intent as it left it.
 */
export async function reconcile(
  platform: Platform,
  key: OrderKey,
  { retriesRefund = false } = {},
): Promise<Intent | undefined> {
  const { config, clock, log } = platform
  const begun = await beginLook(platform, key)
  if (!begun || !config.stripe) return undefined
  const processor = await CardProcessor.open(config.stripe, log)
  const look = await lookAt(processor, begun)
  const { order, payment } = await applyLook(platform, key, { ...look, retriesRefund })

  const outcome = await act(processor, { order, payment }, clock.now())
  const again = outcome && (await beginLook(platform, key))
  if (!again) return look.intent
  const next = await lookAt(processor, again)
  await applyLook(platform, key, { ...next, ...outcome })
  return next.intent
}

export const reconcileOrder = job<OrderKey>({
  name: 'reconcile-payment',
  async run(platform, key) {
    await reconcile(platform, key)
  },
})

/** An order with no intent has nothing at Stripe that anyone could pay, so it is settled here. */
function beginLook(
  { transactions, clock }: Platform,
  { clientId, shopOrderId }: OrderKey,
): Promise<PaymentRow | undefined> {
  return transactions.asSystem(clientId, async (work) => {
    const order = await lockOrder(work, shopOrderId)
    await work.db
      .update(cardPayment)
      .set({ looksBegun: sql`looks_begun + 1` })
      .where(eq(cardPayment.shopOrderId, shopOrderId))
    const payment = await paymentOf(work.db, shopOrderId)
    if (!payment && isAbandoned(order, clock.now()))
      await moveOrder(work, order, 'cardCancelled', NOT_PAID_IN_TIME)
    return payment
  })
}

async function lookAt(processor: CardProcessor, { intentId, looksBegun }: PaymentRow): Promise<Look> {
  const intent = await processor.readIntent(intentId)
  return {
    number: looksBegun,
    intent,
    refunds: intent.received > 0 ? await processor.listRefunds(intentId) : [],
  }
}

/** Gives nothing if there was nothing to do. */
async function act(
  processor: CardProcessor,
  { order, payment }: Standing,
  now: Date,
): Promise<Pick<Look, 'refusal' | 'isTimedOut'> | undefined> {
  // One that is processing cannot be stopped. It is refunded if it goes through.
  const isOpen = payment.status === 'wants-card' || payment.status === 'wants-action'
  const isTimedOut = isAbandoned(order, now)
  if (isOpen && (isCalledOff(order.status) || isTimedOut)) {
    await processor.cancelIntent(payment.intentId)
    return { isTimedOut }
  }
  if (owedOn(order, payment) === 0 || payment.refundFailure !== null) return undefined
  return { refusal: await processor.refundTheRest(payment.intentId) }
}
