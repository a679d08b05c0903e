import * as z from 'zod'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import { ORDER_STATUS, PAYMENT_METHODS } from '#domain/shop/order-status.ts'
import { cartLines, MAX_CART_LINES, partKind } from './cart.ts'
import { addressApi, postalAddress } from './client-details.ts'
import { download, endpoint, noInput } from './core/endpoint.ts'
import {
  clearable,
  email,
  flag,
  id,
  instant,
  NAME_LENGTH,
  name,
  recordStamps,
  text,
  version,
} from './core/fields.ts'
import { feed } from './core/hub.ts'
import { listQuery, pageOf } from './core/lists.ts'

const TERMS_NOT_ACCEPTED = 'Terms and conditions must be accepted'
/** In pence. The card processor takes no less. */
export const LEAST_BY_CARD = 30
/** Devices and fobs, which are scanned at dispatch in one request. */
export const MOST_UNITS_IN_ORDER = 5000

const status = z.enum(ORDER_STATUS)
const paymentMethod = z.enum(PAYMENT_METHODS)
/** In a query, as `40,41,50`. */
const statuses = z
  .union([z.string(), z.int()])
  .transform((list) => String(list).split(',').map(Number))
  .pipe(z.array(status))
const key = z.strictObject({ shopOrderId: id })
const remark = text.min(1).max(1000)

const typedAddress = addressApi.create.input
  .pick({ name: true, line1: true, line2: true, town: true, county: true, postcode: true })
  .strict()
const deliveryAddress = postalAddress.omit({ addressId: true })

/** Amounts are in pence. */
const orderSummary = z.object({
  shopOrderId: id,
  orderNumber: z.int(),
  clientId: id,
  clientName: z.string(),
  status,
  paymentMethod,
  poNumber: z.string().nullable(),
  placedBy: z.string(),
  net: z.int(),
  vat: z.int(),
  total: z.int(),
  ...recordStamps,
})
export type OrderSummary = z.infer<typeof orderSummary>

const orderItem = z.object({
  shopOrderItemId: id,
  partNumberId: id,
  code: z.string(),
  name: z.string(),
  kind: partKind,
  deviceType: z.enum(DEVICE_TYPE_NAMES).nullable(),
  /** The name of hosting's site, or of badges' design, when it was ordered. */
  detail: z.string().nullable(),
  /** Whom badges are for, less anyone who has since been deleted. Null for other parts, and without PERSON_READ. */
  people: z.array(z.object({ personId: id, name: z.string() })).nullable(),
  /** How many fobs, credits or months one of it is. */
  units: z.int(),
  quantity: z.int(),
  unitPrice: z.int(),
  vatRate: z.int(),
  /** Before VAT. */
  total: z.int(),
  dispatched: z.array(z.object({ udn: z.string().nullable(), keycode: z.string().nullable() })),
})
export type OrderItem = z.infer<typeof orderItem>

const shopOrder = orderSummary.extend({
  contactEmail: z.string().nullable(),
  address: deliveryAddress,
  deliveryNotes: z.string().nullable(),
  isBilledMonthly: z.boolean(),
  statementMonth: z.string().nullable(),
  invoiceNumber: z.int().nullable(),
  creditNoteNumber: z.int().nullable(),
  creditsDelivered: z.int(),
  /** How many of those the balance is too low to give back. */
  creditsSpent: z.int(),
  providerName: z.string(),
  items: z.array(orderItem),
  /** Oldest first. */
  steps: z.array(z.object({ status, at: instant, by: z.string(), note: z.string().nullable() })),
  can: z.object({
    pay: z.boolean(),
    cancel: z.boolean(),
    approve: z.boolean(),
    startProcessing: z.boolean(),
    complete: z.boolean(),
    edit: z.boolean(),
  }),
})
export type ShopOrder = z.infer<typeof shopOrder>

const checkoutOptions = z.object({
  /** The ways in which this client may pay, unless there is nothing to pay. */
  paymentMethods: z.array(paymentMethod),
  /** Whether an order that is not paid by card waits for the provider's approval. */
  needsApproval: z.boolean(),
  monthlyBilling: z.boolean(),
  addresses: z.array(postalAddress),
  contactEmail: z.string().nullable(),
  terms: z.object({ text: z.string().nullable(), url: z.string().nullable() }),
})
export type CheckoutOptions = z.infer<typeof checkoutOptions>

const orderQuery = listQuery(['orderNumber', 'status', 'total', 'clientName'])

export const shopOrderApi = {
  list: endpoint({
    method: 'GET',
    path: '/shoporder',
    summary: "List the client's orders. The provider's staff, at home, get every client's",
    access: 'SHOPORDER_READ',
    input: orderQuery.extend({
      sort: orderQuery.shape.sort.unwrap().default('-orderNumber'),
      status: statuses.optional(),
      paymentMethod: paymentMethod.optional(),
      /** For staff. It does nothing for anyone else. */
      everyClient: flag.optional(),
    }),
    output: pageOf(orderSummary),
  }),
  checkoutOptions: endpoint({
    method: 'GET',
    path: '/shoporder/checkout',
    summary: 'Read the ways to pay, the saved addresses and the terms of sale',
    access: 'SHOPORDER_ADD',
    input: noInput,
    output: checkoutOptions,
  }),
  create: endpoint({
    method: 'POST',
    path: '/shoporder',
    summary: "Place an order, at the server's prices",
    access: 'SHOPORDER_ADD',
    input: z.strictObject({
      /** Make one up for each order. A request that repeats it gets the order that the first one made. */
      checkoutKey: id,
      lines: cartLines.min(1, 'The cart is empty'),
      /** What the buyer was shown, with VAT. If the order would cost anything else, the reply is a 409. */
      expectedTotal: z.int().optional(),
      /** Installers are invoiced, and an order that costs nothing is free, whatever this says. */
      paymentMethod: paymentMethod.optional(),
      /** One of the client's saved addresses, or else `address`. */
      addressId: id.optional(),
      address: typedAddress.optional(),
      poNumber: clearable(name),
      /** The user's own, unless another is given. */
      contactEmail: clearable(email),
      deliveryNotes: clearable(remark),
      acceptTerms: z.literal(true, TERMS_NOT_ACCEPTED),
    }),
    output: shopOrder,
    status: 201,
    rateLimit: 60,
  }),
  get: endpoint({
    method: 'GET',
    path: '/shoporder/{shopOrderId}',
    summary: "Read one order. The provider's staff can read any client's",
    access: 'SHOPORDER_READ',
    input: key,
    output: shopOrder,
  }),
  cancel: endpoint({
    method: 'POST',
    path: '/shoporder/{shopOrderId}/cancel',
    summary: 'Cancel an order, take back its credits and refund it. Once it is started, only staff can',
    access: 'SHOPORDER_ADD',
    input: key.extend({
      reason: clearable(remark),
      /** For staff: cancel even though some of its credits have been spent. */
      writeOffSpentCredits: z.boolean().optional(),
    }),
    output: shopOrder,
  }),
  receipt: endpoint({
    method: 'GET',
    path: '/shoporder/{shopOrderId}/receipt',
    summary: "Download an order's VAT receipt or invoice, followed by its credit note if it was cancelled",
    access: 'SHOPORDER_READ',
    input: key,
    output: download,
  }),
}

const SEES_QUEUE = ['KMSUSER_USER', 'CLIENT_READ', 'SHOPORDER_READ'] as const
export const WORKS_QUEUE = [...SEES_QUEUE, 'SHOPORDER_ADD'] as const

function staffAction<Input extends z.ZodObject>(verb: string, summary: string, input: Input) {
  const path = `/shoporder/{shopOrderId}/${verb}`
  return endpoint({ method: 'POST', path, summary, access: WORKS_QUEUE, input, output: shopOrder })
}

/** As it was typed or scanned, so that a bad one is refused by itself. */
const scanned = text.max(NAME_LENGTH).optional()

/** For the provider's staff, whichever client they are browsing. */
export const orderQueueApi = {
  counts: endpoint({
    method: 'GET',
    path: '/shoporder/queue',
    summary: 'Count the orders that await approval, and say whether invoices can show a VAT number',
    access: SEES_QUEUE,
    input: noInput,
    output: z.object({ awaitingApproval: z.int(), hasVatDetails: z.boolean() }),
  }),
  approve: staffAction('approve', 'Approve paying on account', key),
  reject: staffAction(
    'reject',
    'Reject paying on account, which cancels the order',
    key.extend({ reason: remark }),
  ),
  startProcessing: staffAction('start-processing', 'Start processing an order', key),
  complete: staffAction(
    'complete',
    "Dispatch an order. Its devices and fobs go to the buyer's stockroom and its hosting starts, or nothing does",
    key.extend({
      /** One for each line of hardware or fobs. */
      items: z
        .array(
          z.strictObject({
            shopOrderItemId: id,
            units: z.array(z.strictObject({ udn: scanned, keycode: scanned })).max(MOST_UNITS_IN_ORDER),
          }),
        )
        .max(MAX_CART_LINES)
        .default([]),
      /** Such as the carrier and its tracking number. The buyer is told. */
      note: clearable(remark),
    }),
  ),
  update: endpoint({
    method: 'PATCH',
    path: '/shoporder/{shopOrderId}',
    summary:
      "Change an open order's delivery details or purchase order number. Its lines and prices never change",
    access: WORKS_QUEUE,
    input: key.extend({
      address: typedAddress.optional(),
      poNumber: clearable(name),
      contactEmail: clearable(email),
      deliveryNotes: clearable(remark),
      version,
    }),
    output: shopOrder,
  }),
}

const statement = z.object({
  /** As `2027-06`, by the clocks of the United Kingdom. */
  month: z.string(),
  orders: z.int(),
  net: z.int(),
  vat: z.int(),
  total: z.int(),
  mailedAt: instant.nullable(),
})
export type Statement = z.infer<typeof statement>

export const statementApi = {
  list: endpoint({
    method: 'GET',
    path: '/shop-statement',
    summary: 'List the months in which monthly-billed orders were dispatched, newest first',
    access: 'SHOPORDER_READ',
    input: noInput,
    output: pageOf(statement),
  }),
  pdf: endpoint({
    method: 'GET',
    path: '/shop-statement/pdf',
    summary: "Download a month's statement",
    access: 'SHOPORDER_READ',
    input: z.object({ month: z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'A month is written as 2027-06') }),
    output: download,
  }),
}

/** The buyer's users hear it, and so do the provider's staff wherever they are. */
export const shopOrderUpdated = feed({
  topic: 'shop-order',
  name: 'ShopOrders',
  event: 'ShopOrderUpdated',
  access: 'SHOPORDER_READ',
  payload: z.object({ shopOrderId: id, status }),
})
