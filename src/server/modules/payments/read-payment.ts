import { and, eq, isNotNull } from 'drizzle-orm'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import type { Payment, paymentApi } from '#contracts/payments.ts'
import { REFUND_HELD } from '#contracts/recovery.ts'
import { WORKS_QUEUE } from '#contracts/shop-orders.ts'
import { isAwaitingCard } from '#domain/shop/order-machine.ts'
import { type OrderRow, seesEveryOrder } from '#modules/shop-orders/index.ts'
import { notFound } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { client } from '#schema/clients.ts'
import { cardPayment } from '#schema/payments.ts'
import { shopOrder } from '#schema/shop-orders.ts'
import { owedOn, type PaymentRow } from './payment-rows.ts'

type Key = { shopOrderId: string }

const ITS_PAYMENT = eq(cardPayment.shopOrderId, shopOrder.shopOrderId)

/** The browsing client's, or for the provider's staff, any client's. */
export async function findOrder(
  { platform, actor }: WaitingContext,
  { shopOrderId }: Key,
): Promise<{ order: OrderRow; payment: PaymentRow | null }> {
  const isSeen = seesEveryOrder(actor) ? undefined : eq(shopOrder.clientId, actor.clientId)
  const [found] = await platform.transactions.readAcrossClients('payment', (db) =>
    db
      .select({ order: shopOrder, payment: cardPayment })
      .from(shopOrder)
      .leftJoin(cardPayment, ITS_PAYMENT)
      .where(and(eq(shopOrder.shopOrderId, shopOrderId), isSeen)),
  )
  if (!found) throw notFound('order')
  return found
}

export async function readPayment(context: WaitingContext, key: Key): Promise<Payment> {
  const { permissions, clientId } = context.actor
  const { order, payment } = await findOrder(context, key)
  const takesCards = context.platform.config.stripe !== undefined
  const mayBuy = order.clientId === clientId && permissions.has('SHOPORDER_ADD')
  return {
    shopOrderId: order.shopOrderId,
    status: payment?.status ?? 'none',
    decline: payment?.decline ?? null,
    paid: payment?.received ?? 0,
    refunded: payment?.refunded ?? 0,
    refunding: payment?.refunding ?? 0,
    owed: payment ? owedOn(order, payment) : 0,
    refundedAt: payment?.refundedAt ?? null,
    refundFailure: payment?.refundFailure ?? null,
    isRefundHeld: payment?.refundFailure === REFUND_HELD,
    repaidNote: payment?.repaidNote ?? null,
    reference: permissions.has('KMSUSER_USER') ? (payment?.intentId ?? null) : null,
    can: {
      pay: takesCards && mayBuy && isAwaitingCard(order.status) && payment?.status !== 'processing',
      mendRefund: Boolean(payment?.refundFailure) && WORKS_QUEUE.every((it) => permissions.has(it)),
    },
  }
}

export async function listFailedRefunds({
  platform,
}: WaitingContext): Promise<OutputOf<typeof paymentApi.failedRefunds>> {
  const rows = await platform.transactions.readAcrossClients('staff', (db) =>
    db
      .select({ order: shopOrder, payment: cardPayment, clientName: client.name })
      .from(cardPayment)
      .innerJoin(shopOrder, ITS_PAYMENT)
      .innerJoin(client, eq(client.clientId, shopOrder.clientId))
      .where(isNotNull(cardPayment.refundFailure))
      .orderBy(shopOrder.orderNumber),
  )
  const datums = rows.map(({ order, payment, clientName }) => {
    return {
      shopOrderId: order.shopOrderId,
      orderNumber: order.orderNumber,
      clientName,
      owed: owedOn(order, payment),
      isRefundHeld: payment.refundFailure === REFUND_HELD,
    }
  })
  return { datums, totalCount: datums.length }
}
