import type { OrderItem, ShopOrder } from '#contracts/shop-orders.ts'
import { isAwaitingCard, isCalledOff } from '#domain/shop/order-machine.ts'
import { ORDER_STATUS, PAYMENT_METHOD_LABELS } from '#domain/shop/order-status.ts'
import { countOf } from '#kit/page/format.ts'

export const isScanned = ({ kind }: OrderItem): boolean => kind === 'hardware' || kind === 'fob'
export const unitsOf = ({ units, quantity }: OrderItem): number => units * quantity

/** What a line comes to, where its quantity does not say. */
export function detailOf(item: OrderItem): string | null {
  if (item.kind === 'hosting') return `${countOf(unitsOf(item), 'month')} for ${item.detail}`
  if (item.kind === 'badge') return item.detail && `Design: ${item.detail}`
  if (item.units === 1) return null
  return `${countOf(unitsOf(item), item.kind === 'credits' ? 'credit' : 'fob')} in all`
}

export const paymentOf = ({ isBilledMonthly, paymentMethod }: ShopOrder): string =>
  isBilledMonthly ? 'Billed monthly' : PAYMENT_METHOD_LABELS[paymentMethod]

export function identifiersOf({ dispatched }: OrderItem): string[] {
  return dispatched.map(({ keycode, udn }) =>
    keycode && udn ? `${keycode} (UDN ${udn})` : (keycode ?? udn ?? ''),
  )
}

/** Where an order stands, for its buyer. */
export function outlookOf(order: ShopOrder, canMail: boolean): string {
  const { status, providerName, creditsDelivered, creditNoteNumber, items } = order
  const news = canMail ? 'You will get an e-mail' : 'Its page will say'
  if (isAwaitingCard(status)) return 'It has not been paid for yet, and nothing will be sent until it is.'
  if (isCalledOff(status))
    return `Nothing will be sent. ${creditNoteNumber === null ? 'Nothing is owed.' : 'What was paid is returned in full.'}`
  if (status === ORDER_STATUS.requiresApproval)
    return `${providerName} must approve paying on account. ${news} when they have decided.`
  if (status === ORDER_STATUS.completed)
    return items.some(isScanned)
      ? 'It has been dispatched, and its goods are listed in your stockroom.'
      : 'It is complete.'
  const credits =
    creditsDelivered > 0 ? `${countOf(creditsDelivered, 'credit is', 'credits are')} ready to use. ` : ''
  if (creditsDelivered > 0 && items.every(({ kind }) => kind === 'credits')) return credits.trim()
  return `${credits}${providerName} ${status === ORDER_STATUS.processing ? 'is getting it ready' : 'has the order'}. ${news} when it is dispatched.`
}
