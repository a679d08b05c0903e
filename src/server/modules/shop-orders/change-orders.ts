import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { orderQueueApi, shopOrderApi } from '#contracts/shop-orders.ts'
import { addressLines, copyAddress } from '#domain/shop/delivery-address.ts'
import { buyerMayCancel, canHappen } from '#domain/shop/order-machine.ts'
import { conflict } from '#platform/errors.ts'
import type { Context } from '#platform/http/handler.ts'
import { differences, requireVersion } from '#platform/records/edits.ts'
import { announce, moveOrder, requireMove } from './move-order.ts'
import { changeOrder, lockOrder, type OrderRow, orderName } from './order-rows.ts'
import { seesEveryOrder } from './whose-order.ts'

export async function cancelOrder(
  context: Context,
  { shopOrderId, reason, writeOffSpentCredits }: ParsedInputOf<typeof shopOrderApi.cancel>,
): Promise<void> {
  const order = await lockOrder(context, shopOrderId)
  const isStaff = seesEveryOrder(context.actor)
  requireMove(order, 'cancel')
  if (!isStaff && !buyerMayCancel(order.status))
    throw conflict('This order is being processed. Ask the provider to cancel it')

  // Only taking them back, under the ledger's lock, says for certain how many are spent. A refusal undoes it all.
  const { creditsDelivered: spent } = await moveOrder(context, order, 'cancel', reason)
  if (spent === 0 || (isStaff && writeOffSpentCredits)) return
  const remedy = isStaff ? 'Write them off to cancel it' : 'Ask the provider to cancel it'
  throw conflict(`${spent} of this order's credits ${spent === 1 ? 'has' : 'have'} been spent. ${remedy}`)
}

const inWords = (order: OrderRow) => ({
  address: addressLines(order.address).join(', '),
  poNumber: order.poNumber,
  contactEmail: order.contactEmail,
  deliveryNotes: order.deliveryNotes,
})

export async function editOrder(
  context: Context,
  { shopOrderId, version, address, ...changes }: ParsedInputOf<typeof orderQueueApi.update>,
): Promise<void> {
  const before = await lockOrder(context, shopOrderId)
  if (!canHappen(before.status, 'cancel')) throw conflict('This order is finished, so it cannot be changed')
  requireVersion(before, version, 'this order')
  const order = await changeOrder(context, before, { ...changes, address: address && copyAddress(address) })
  context.audit({
    entity: 'shop_order',
    action: 'update',
    recordId: shopOrderId,
    label: orderName(order),
    ...differences(inWords(before), inWords(order)),
  })
  announce(context, order)
}
