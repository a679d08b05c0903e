import { and, eq, type SQL, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { HostingContract, hostingContractApi } from '#contracts/hosting.ts'
import { type ContractState, EXPIRE_SOON_DAYS, hostingDayAt } from '#domain/shop/hosting.ts'
import { addDays } from '#domain/time/days.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { hostingContract as contract } from '#schema/hosting.ts'
import { shopOrder, shopOrderItem } from '#schema/shop-orders.ts'
import { area } from '#schema/sites.ts'

// A contract concerns its purchaser and its site's owner, so these read across clients, and each carries `isSeenBy`.

const owner = alias(client, 'owner')

export const isProvidersView = ({ wayIn, permissions }: Actor): boolean =>
  wayIn === 'home' && permissions.has('KMSUSER_USER')

function isSeenBy(actor: Actor): SQL {
  if (isProvidersView(actor)) return sql`true`
  const ownSites = sql`select area_id from area own where own.client_id = ${actor.clientId} and parent_area_id is null`
  return sql`(${contract.clientId} = ${actor.clientId} or ${contract.siteId} in (${ownSites}))`
}

function contractState(today: string): SQL<ContractState> {
  return sql`case
    when hosting_contract.cancelled_at is not null
      or ${today}::date not between hosting_contract.start_date and hosting_contract.end_date then 'inactive'
    when hosting_contract.end_date < ${addDays(today, EXPIRE_SOON_DAYS)}::date then 'expire-soon'
    else 'active' end`
}

export const IS_RENEWED = sql<boolean>`exists (select from hosting_contract later
  where later.site_id = hosting_contract.site_id and later.cancelled_at is null
    and later.end_date > hosting_contract.end_date)`

const isHostableBy = ({ clientId }: Actor, now: string): SQL<boolean> =>
  sql`hosting_contract.site_id in (select hostable_site_ids(${clientId}, ${now}))`

/** A purchaser that no longer looks after a site is not told what has become of it. */
const seesSite = (actor: Actor, now: string): SQL<boolean> =>
  isProvidersView(actor) ? sql`true` : isHostableBy(actor, now)

const siteNameFor = (actor: Actor, now: string): SQL<string> =>
  sql`coalesce((select name from area site where site.area_id = hosting_contract.site_id and ${seesSite(actor, now)}),
    hosting_contract.site_name)`

const PURCHASER_NAME = sql`(select name from client buyer where buyer.client_id = hosting_contract.client_id)`

function selectContracts(db: Db, actor: Actor, now: string) {
  const today = hostingDayAt(now)
  return db
    .select({
      hostingContractId: contract.hostingContractId,
      state: contractState(today),
      siteId: contract.siteId,
      siteName: siteNameFor(actor, now),
      ownerClientId: owner.clientId,
      ownerName: owner.name,
      purchaserClientId: contract.clientId,
      purchaserName: client.name,
      installerClientId: contract.installerClientId,
      installerName: contract.installerName,
      poNumber: contract.poNumber,
      dispatchDate: contract.dispatchedAt,
      startDate: contract.startDate,
      endDate: contract.endDate,
      isUpcoming: sql<boolean>`${contract.cancelledAt} is null and ${contract.startDate} > ${today}`,
      isRenewed: sql<boolean>`${seesSite(actor, now)} and ${IS_RENEWED}`,
      cancelledAt: contract.cancelledAt,
      cancelReason: contract.cancelReason,
      partNumberId: shopOrderItem.partNumberId,
      partName: shopOrderItem.name,
      quantity: shopOrderItem.quantity,
      version: contract.version,
      shopOrderId: shopOrder.shopOrderId,
      orderNumber: shopOrder.orderNumber,
      unitPrice: shopOrderItem.unitPrice,
      isHostable: isHostableBy(actor, now),
    })
    .from(contract)
    .innerJoin(client, eq(client.clientId, contract.clientId))
    .innerJoin(shopOrderItem, eq(shopOrderItem.shopOrderItemId, contract.shopOrderItemId))
    .innerJoin(shopOrder, eq(shopOrder.shopOrderId, shopOrderItem.shopOrderId))
    .leftJoin(area, and(eq(area.areaId, contract.siteId), seesSite(actor, now)))
    .leftJoin(owner, eq(owner.clientId, area.clientId))
    .$dynamic()
}

type Row = Awaited<ReturnType<typeof selectContracts>>[number]

function present(actor: Actor, row: Row): HostingContract {
  const { shopOrderId, orderNumber, unitPrice, isHostable, ...shown } = row
  const { permissions, clientId } = actor
  const isStaff = permissions.has('KMSUSER_USER')
  const seesOrder = (isStaff || row.purchaserClientId === clientId) && permissions.has('SHOPORDER_READ')
  return {
    ...shown,
    order: seesOrder ? { shopOrderId, orderNumber, price: unitPrice * row.quantity } : null,
    can: {
      edit: isStaff && row.cancelledAt === null,
      renew: isHostable && !row.isRenewed && !isProvidersView(actor) && permissions.has('SHOPORDER_ADD'),
    },
  }
}

export async function listContracts(
  { platform, actor }: WaitingContext,
  {
    state,
    siteId,
    isRunning,
    ...query
  }: ParsedInputOf<typeof hostingContractApi.list> & { isRunning?: boolean },
): Promise<Page<HostingContract>> {
  const now = platform.clock.now().toISOString()
  const today = hostingDayAt(now)
  const siteName = siteNameFor(actor, now)
  const page = await platform.transactions.readAcrossClients('related-clients', (db) =>
    listPage(db, query, {
      select: selectContracts(db, actor, now),
      table: contract,
      filters: [
        isSeenBy(actor),
        state && sql`${contractState(today)} = ${state}`,
        siteId && eq(contract.siteId, siteId),
        isRunning && sql`${contract.cancelledAt} is null and ${contract.endDate} >= ${today}`,
        searchIn(query.query, siteName, PURCHASER_NAME, contract.installerName, contract.poNumber),
      ],
      sorts: {
        endDate: contract.endDate,
        siteName: [naturalOrder(siteName), contract.endDate],
        dispatchDate: contract.dispatchedAt,
      },
      id: contract.hostingContractId,
    }),
  )
  return mapPage(page, (row) => present(actor, row))
}

export async function readContract(
  { platform, actor }: WaitingContext,
  { hostingContractId }: { hostingContractId: string },
): Promise<HostingContract> {
  const [row] = await platform.transactions.readAcrossClients('related-clients', (db) =>
    selectContracts(db, actor, platform.clock.now().toISOString()).where(
      and(eq(contract.hostingContractId, hostingContractId), isSeenBy(actor)),
    ),
  )
  if (!row) throw notFound('hosting contract')
  return present(actor, row)
}
