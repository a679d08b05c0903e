import { eq } from 'drizzle-orm'
import type { PricedCart, PricedLine } from '#contracts/cart.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { MOST_CREDITS_AT_ONCE } from '#contracts/credits.ts'
import {
  type CheckoutOptions,
  LEAST_BY_CARD,
  MOST_UNITS_IN_ORDER,
  type shopOrderApi,
} from '#contracts/shop-orders.ts'
import { addressLines, copyAddress, type DeliveryAddress } from '#domain/shop/delivery-address.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { firstHappening } from '#domain/shop/order-machine.ts'
import { ORDER_STATUS, type PaymentMethod } from '#domain/shop/order-status.ts'
import { checkBadgeLine } from '#modules/badges/index.ts'
import { priceLines } from '#modules/catalogue/index.ts'
import { checkHostingLine } from '#modules/hosting/index.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { Author, ClientWork } from '#platform/database/work.ts'
import { conflict, invalid, only } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { findRow } from '#platform/records/references.ts'
import { address } from '#schema/client-details.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { shopOrder, shopOrderItem } from '#schema/shop-orders.ts'
import { announce, moveOrder, recordStep } from './move-order.ts'
import { countUnits, type OrderRow, orderName } from './order-rows.ts'
import { readSettings } from './settings.ts'

type NewOrder = ParsedInputOf<typeof shopOrderApi.create>
type Buyer = typeof client.$inferSelect

/** What checkout needs from outside the buyer's transaction. */
interface Till {
  author: Author
  takesCards: boolean
}

const termsOf = ({ monthlyBilling, trialEndsAt }: Buyer) => ({
  monthlyBilling,
  isOnTrial: trialEndsAt !== null,
})

function methodsOpenTo({ isEngineer }: Buyer, takesCards: boolean): PaymentMethod[] {
  if (isEngineer) return ['invoice']
  return takesCards ? ['card', 'account'] : ['account']
}

function savedAddresses({ db }: ClientWork) {
  const { addressId, name, line1, line2, town, county, postcode } = address
  return db
    .select({ addressId, name, line1, line2, town, county, postcode })
    .from(address)
    .orderBy(address.createdAt, addressId)
}

export async function emailOf({ platform, actor }: WaitingContext): Promise<string | null> {
  const rows = await platform.transactions.readAcrossClients('session', (db) =>
    db.select({ email: user.email }).from(user).where(eq(user.userId, actor.userId)),
  )
  return only(rows).email
}

export async function readCheckoutOptions(context: WaitingContext): Promise<CheckoutOptions> {
  const contactEmail = await emailOf(context)
  return context.transaction(async (work) => {
    const buyer = await findRow(work, client, work.clientId)
    const { terms, termsUrl } = await readSettings(work)
    const paymentMethod = buyer.isEngineer ? 'invoice' : 'account'
    return {
      paymentMethods: methodsOpenTo(buyer, context.platform.config.stripe !== undefined),
      needsApproval: firstHappening({ paymentMethod, ...termsOf(buyer) }) === 'askApproval',
      monthlyBilling: buyer.monthlyBilling,
      addresses: await savedAddresses(work),
      contactEmail,
      terms: { text: terms, url: termsUrl },
    }
  })
}

function methodFor(
  buyer: Buyer,
  { paymentMethod }: NewOrder,
  total: number,
  takesCards: boolean,
): PaymentMethod {
  if (total === 0) return 'free'
  if (buyer.isEngineer) return 'invoice'
  if (paymentMethod === 'account') return paymentMethod
  if (paymentMethod !== 'card') throw invalid('paymentMethod', 'Choose to pay by card or on account')
  if (!takesCards) throw invalid('paymentMethod', 'Card payments are off. Pay on account instead')
  if (total >= LEAST_BY_CARD) return paymentMethod
  throw invalid(
    'paymentMethod',
    `A card payment must be at least ${formatMoney(LEAST_BY_CARD)}. Add to your cart, or pay on account`,
  )
}

function addressFor(
  { addressId, address: typed }: NewOrder,
  saved: CheckoutOptions['addresses'],
): DeliveryAddress {
  if (addressId && typed) throw invalid('address', 'Give a saved address or a new one, and not both')
  const chosen = typed ?? saved.find((it) => it.addressId === addressId)
  if (!chosen) throw invalid('addressId', addressId ? 'Address not found' : 'Address is required')
  return copyAddress(chosen)
}

async function price(work: ClientWork, { lines, expectedTotal }: NewOrder): Promise<PricedCart> {
  // The browser's own prices play no part.
  const cart = await priceLines(
    work,
    lines.map((line) => ({ ...line, unitPrice: undefined })),
  )
  if (cart.obstacle) throw invalid('lines', cart.obstacle)
  const limit = (most: number, what: string): Error =>
    invalid('lines', `One order can hold at most ${most.toLocaleString('en-GB')} ${what}`)
  if (countUnits(cart.lines, 'hardware', 'fob') > MOST_UNITS_IN_ORDER)
    throw limit(MOST_UNITS_IN_ORDER, 'devices and fobs')
  if (countUnits(cart.lines, 'credits') > MOST_CREDITS_AT_ONCE) throw limit(MOST_CREDITS_AT_ONCE, 'credits')
  if (expectedTotal !== undefined && expectedTotal !== cart.total)
    throw conflict(
      `A price has changed, and the order now comes to ${formatMoney(cart.total)}. Check it, and place it again`,
    )
  return cart
}

/** Refuses hosting or badges that could not be supplied. Gives the name of hosting's site, or of badges' design. */
async function checkLine(
  work: ClientWork,
  { typeData, units, quantity }: PricedLine,
): Promise<string | null> {
  if (typeData && 'siteId' in typeData) return checkHostingLine(work, typeData, units * quantity)
  return typeData ? checkBadgeLine(work, typeData, quantity) : null
}

async function placedBefore(work: ClientWork, { checkoutKey }: NewOrder): Promise<OrderRow | undefined> {
  await takeTurn(work, `checkout ${checkoutKey}`)
  const [order] = await work.db.select().from(shopOrder).where(eq(shopOrder.checkoutKey, checkoutKey))
  return order
}

export async function placeOrder(work: ClientWork, till: Till, input: NewOrder): Promise<OrderRow> {
  const earlier = await placedBefore(work, input)
  if (earlier) return earlier

  const { clientId } = work
  const buyer = await findRow(work, client, clientId)
  const { lines, net, vat, total } = await price(work, input)
  const details: (string | null)[] = []
  for (const line of lines) details.push(await checkLine(work, line))
  const paymentMethod = methodFor(buyer, input, total, till.takesCards)
  const saved = await savedAddresses(work)
  const delivery = addressFor(input, saved)

  const { checkoutKey, poNumber, contactEmail, deliveryNotes } = input
  const inserted = await work.db
    .insert(shopOrder)
    .values({
      clientId,
      checkoutKey,
      status: ORDER_STATUS.created,
      paymentMethod,
      isBilledMonthly: buyer.monthlyBilling && paymentMethod !== 'card' && paymentMethod !== 'free',
      poNumber,
      placedBy: till.author.displayName,
      contactEmail,
      address: delivery,
      deliveryNotes,
      billTo: addressLines({ ...(saved[0] ?? delivery), name: buyer.name }),
      net,
      vat,
      total,
      createdAt: work.now,
    })
    .returning()
  const order = only(inserted)
  const { shopOrderId } = order
  const items = lines.map(({ index, pictureId: _picture, previousPrice: _previous, ...line }) => ({
    ...line,
    clientId,
    shopOrderId,
    position: index,
    detail: details[index],
  }))
  await work.db.insert(shopOrderItem).values(items)
  await recordStep(work, order)
  work.audit({
    entity: 'shop_order',
    action: 'create',
    recordId: shopOrderId,
    label: orderName(order),
    after: { total: formatMoney(total), acceptedTerms: true },
  })

  const happening = firstHappening({ paymentMethod, ...termsOf(buyer) })
  if (happening) return moveOrder(work, order, happening)
  announce(work, order)
  return order
}
