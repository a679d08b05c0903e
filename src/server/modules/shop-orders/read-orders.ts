import { eq, inArray, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import {
  type OrderItem,
  type OrderSummary,
  type orderQueueApi,
  type ShopOrder,
  type shopOrderApi,
} from '#contracts/shop-orders.ts'
import { buyerMayCancel, canHappen, isAwaitingCard } from '#domain/shop/order-machine.ts'
import { ORDER_STATUS } from '#domain/shop/order-status.ts'
import type { TypeData } from '#domain/shop/parts.ts'
import { isAnyOf, naturalOrder } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { findRow } from '#platform/records/references.ts'
import { client } from '#schema/clients.ts'
import { person } from '#schema/people.ts'
import { shopOrder, shopOrderStep, shopOrderUnit } from '#schema/shop-orders.ts'
import { creditsSpent } from './order-credits.ts'
import { findOrder, itemsOf, type OrderRow } from './order-rows.ts'
import { readSettings, sellerOf } from './settings.ts'
import { inBuyer, providerNameIn, seesEveryOrder } from './whose-order.ts'

const CLIENT_NAME = sql<string>`(select name from client where client.client_id = shop_order.client_id)`

export function listOrders(
  { platform, actor, transaction }: WaitingContext,
  query: ParsedInputOf<typeof shopOrderApi.list>,
): Promise<Page<OrderSummary>> {
  const { shopOrderId, orderNumber, clientId, status, paymentMethod, poNumber, placedBy } = shopOrder
  const { net, vat, total, version, createdAt } = shopOrder
  const columns = { shopOrderId, orderNumber, clientId, clientName: CLIENT_NAME, status, paymentMethod }
  const list = (db: Db): Promise<Page<OrderSummary>> =>
    listPage(db, query, {
      select: db
        .select({ ...columns, poNumber, placedBy, net, vat, total, version, createdAt })
        .from(shopOrder)
        .$dynamic(),
      table: shopOrder,
      filters: [
        query.status && inArray(status, query.status),
        query.paymentMethod && eq(paymentMethod, query.paymentMethod),
        searchIn(query.query, orderNumber, poNumber, placedBy, CLIENT_NAME),
      ],
      sorts: {
        orderNumber,
        status: [status, orderNumber],
        total,
        clientName: [naturalOrder(CLIENT_NAME), orderNumber],
      },
      id: shopOrderId,
    })
  return seesEveryOrder(actor) && (query.everyClient ?? actor.wayIn === 'home')
    ? platform.transactions.readAcrossClients('staff', list)
    : transaction(({ db }) => list(db))
}

export function countQueue({ platform }: WaitingContext): Promise<OutputOf<typeof orderQueueApi.counts>> {
  return platform.transactions.readAcrossClients('staff', async (db) => ({
    awaitingApproval: await db.$count(shopOrder, eq(shopOrder.status, ORDER_STATUS.requiresApproval)),
    hasVatDetails: sellerOf(await readSettings({ db })) !== null,
  }))
}

const personIdsIn = (typeData: TypeData | null): readonly string[] =>
  typeData && 'personIds' in typeData ? typeData.personIds : []

/** An order keeps only their ids, so that erasing someone leaves no name in it. */
async function readBadgeHolders({ db, actor }: Context, personIds: string[]): Promise<OrderItem['people']> {
  if (personIds.length === 0 || !actor.permissions.has('PERSON_READ')) return null
  return db
    .select({ personId: person.personId, name: person.name })
    .from(person)
    .where(isAnyOf(person.personId, personIds))
    .orderBy(naturalOrder(person.surname), naturalOrder(person.firstName))
}

async function readItems(work: Context, order: OrderRow): Promise<OrderItem[]> {
  const items = await itemsOf(work, order)
  const ids = items.map((it) => it.shopOrderItemId)
  const units = await work.db
    .select()
    .from(shopOrderUnit)
    .where(isAnyOf(shopOrderUnit.shopOrderItemId, ids))
    .orderBy(shopOrderUnit.position)
  const holders = await readBadgeHolders(
    work,
    items.flatMap((it) => personIdsIn(it.typeData)),
  )
  return items.map(
    ({ clientId: _clientId, shopOrderId: _order, position: _position, typeData, ...item }) => ({
      ...item,
      people:
        holders && item.kind === 'badge'
          ? holders.filter((it) => personIdsIn(typeData).includes(it.personId))
          : null,
      total: item.quantity * item.unitPrice,
      dispatched: units
        .filter((it) => it.shopOrderItemId === item.shopOrderItemId)
        .map(({ udn, keycode }) => ({ udn, keycode })),
    }),
  )
}

function rightsOver(actor: Actor, { status }: OrderRow, spent: number): ShopOrder['can'] {
  const buys = actor.permissions.has('SHOPORDER_ADD')
  const works = buys && seesEveryOrder(actor)
  return {
    pay: buys && isAwaitingCard(status),
    cancel: works ? canHappen(status, 'cancel') : buys && buyerMayCancel(status) && spent === 0,
    approve: works && canHappen(status, 'approve'),
    startProcessing: works && canHappen(status, 'startProcessing'),
    complete: works && canHappen(status, 'complete'),
    edit: works && canHappen(status, 'cancel'),
  }
}

async function present(context: Context, order: OrderRow, providerName: string): Promise<ShopOrder> {
  const { checkoutKey: _key, billTo: _billTo, seller: _seller, invoicedAt: _at, ...shown } = order
  const { status, at, by, note } = shopOrderStep
  const spent = canHappen(order.status, 'cancel') ? await creditsSpent(context, order) : 0
  return {
    ...shown,
    clientName: (await findRow(context, client, order.clientId)).name,
    providerName,
    creditsSpent: spent,
    items: await readItems(context, order),
    steps: await context.db
      .select({ status, at, by, note })
      .from(shopOrderStep)
      .where(eq(shopOrderStep.shopOrderId, order.shopOrderId))
      .orderBy(shopOrderStep.shopOrderStepId),
    can: rightsOver(context.actor, order, spent),
  }
}

export async function readOrder(
  context: WaitingContext,
  { shopOrderId }: { shopOrderId: string },
): Promise<ShopOrder> {
  const providerName = await providerNameIn(context.platform)
  return inBuyer(context, shopOrderId, async (work) =>
    present(work, await findOrder(work, shopOrderId), providerName),
  )
}
