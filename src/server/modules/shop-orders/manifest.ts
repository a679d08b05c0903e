import {
  orderQueueApi,
  type ShopOrder,
  shopOrderApi,
  shopOrderUpdated,
  statementApi,
} from '#contracts/shop-orders.ts'
import { shopSettingsApi } from '#contracts/shop-settings.ts'
import { ORDER_STATUS_LABELS, PAYMENT_METHOD_LABELS } from '#domain/shop/order-status.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { actorIn, asStaff } from '#modules/identity/index.ts'
import { type Context, handle, handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { cancelOrder, editOrder } from './change-orders.ts'
import { emailOf, placeOrder, readCheckoutOptions } from './checkout.ts'
import { dispatchOrder } from './dispatch.ts'
import { moveOrder } from './move-order.ts'
import { lockOrder } from './order-rows.ts'
import { countQueue, listOrders, readOrder } from './read-orders.ts'
import { writeReceipt } from './receipt.ts'
import { orderSource } from './search-source.ts'
import { changeSettings, readSettings } from './settings.ts'
import { listStatements, mailStatements, writeStatement } from './statements.ts'
import { buyerOf, inBuyer } from './whose-order.ts'

type Key = { shopOrderId: string }

/** Does something to an order in its buyer, and replies with the order. */
function acting<Input extends Key>(act: (context: Context, input: Input) => Promise<unknown>) {
  return async (context: WaitingContext, input: Input): Promise<ShopOrder> => {
    await inBuyer(context, input.shopOrderId, (work) => act(work, input))
    return readOrder(context, input)
  }
}

const moving = (happening: 'approve' | 'reject' | 'startProcessing') =>
  acting<Key & { reason?: string }>(async (work, { shopOrderId, reason }) =>
    moveOrder(work, await lockOrder(work, shopOrderId), happening, reason),
  )

export const shopOrdersManifest: Manifest = {
  name: 'shop-orders',
  searchSources: [orderSource],
  personalData: {
    ...impersonal('SHOPORDER_READ', 'shop_order', 'shop_order_item', 'shop_order_unit'),
    ...impersonal(null, 'shop_order_step', 'mailed_statement', 'shop_settings'),
  },
  transfer: staying(
    'shop_order',
    'shop_order_item',
    'shop_order_step',
    'shop_order_unit',
    'mailed_statement',
  ),
  feeds: [shopOrderUpdated],
  jobs: [mailStatements],
  handlers: [
    handleWaiting(shopOrderApi.list, listOrders),
    handleWaiting(shopOrderApi.checkoutOptions, readCheckoutOptions),
    handleWaiting(shopOrderApi.create, async (context, input) => {
      const { platform, actor } = context
      const till = { author: actor, takesCards: platform.config.stripe !== undefined }
      const contactEmail = input.contactEmail ?? (await emailOf(context))
      return readOrder(
        context,
        await context.transaction((work) => placeOrder(work, till, { ...input, contactEmail })),
      )
    }),
    handleWaiting(shopOrderApi.get, readOrder),
    handleWaiting(shopOrderApi.cancel, acting(cancelOrder)),
    handleWaiting(shopOrderApi.receipt, writeReceipt),

    handleWaiting(orderQueueApi.counts, countQueue),
    handleWaiting(orderQueueApi.approve, moving('approve')),
    handleWaiting(orderQueueApi.reject, moving('reject')),
    handleWaiting(orderQueueApi.startProcessing, moving('startProcessing')),
    handleWaiting(orderQueueApi.update, acting(editOrder)),
    handleWaiting(orderQueueApi.complete, async (context, input) => {
      const { platform, actor } = context
      const party = async (clientId: string) => ({
        clientId,
        author: await actorIn(platform, actor, clientId),
      })
      const parties = {
        provider: await party(actor.homeClientId),
        buyer: await party(await buyerOf(platform, input.shopOrderId)),
      }
      await platform.transactions.acrossClients('staff', (work) => dispatchOrder(work, parties, input))
      return readOrder(context, input)
    }),

    handle(statementApi.list, listStatements),
    handleWaiting(statementApi.pdf, ({ platform, actor }, { month }) =>
      writeStatement(platform, actor, month),
    ),
    handle(shopSettingsApi.get, readSettings),
    handleWaiting(shopSettingsApi.update, asStaff(changeSettings)),
    handleWaitingExport(shopOrderApi.list, listOrders, {
      title: 'Orders',
      entity: 'shop_order',
      columns: {
        Order: (it) => it.orderNumber,
        Placed: (it) => formatInstant(it.createdAt),
        Client: (it) => it.clientName,
        'Placed by': (it) => it.placedBy,
        'Purchase order number': (it) => it.poNumber,
        Status: (it) => ORDER_STATUS_LABELS[it.status],
        Payment: (it) => PAYMENT_METHOD_LABELS[it.paymentMethod],
        'Before VAT (£)': (it) => it.net / 100,
        'VAT (£)': (it) => it.vat / 100,
        'Total (£)': (it) => it.total / 100,
      },
    }),
  ],
}
