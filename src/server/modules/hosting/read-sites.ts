import { and, eq, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { HostingSite, hostingSiteApi } from '#contracts/hosting.ts'
import { EXPIRE_SOON_DAYS, type HostingState, hostingDayAt } from '#domain/shop/hosting.ts'
import { addDays } from '#domain/time/days.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { area } from '#schema/sites.ts'
import { isProvidersView } from './read-contracts.ts'

const ITS_CONTRACTS = sql`hosting_contract where hosting_contract.site_id = area.area_id`
const LAST_DAY = sql`(select max(end_date) from ${ITS_CONTRACTS} and cancelled_at is null)`
const OWNER_NAME = sql`(select name from client named where named.client_id = area.client_id)`

function siteState(now: string): SQL<HostingState> {
  const today = hostingDayAt(now)
  return sql`case
    when not exists (select from ${ITS_CONTRACTS}) then 'not-found'
    when not exists (select from ${ITS_CONTRACTS} and cancelled_at is null
      and ${today}::date between start_date and end_date) then 'inactive'
    when ${LAST_DAY} < ${addDays(today, EXPIRE_SOON_DAYS)}::date then 'expire-soon'
    else 'active' end`
}

/** A manager who is visiting a client is not let into that client's own customers. */
function isSeenBy(actor: Actor, now: string): SQL {
  if (isProvidersView(actor)) return sql`${area.parentAreaId} is null`
  const seesCustomers = actor.permissions.has('CLIENT_READ') && actor.guest === undefined
  return seesCustomers
    ? sql`${area.areaId} in (select hostable_site_ids(${actor.clientId}, ${now}))`
    : sql`${area.parentAreaId} is null and ${area.clientId} = ${actor.clientId}`
}

function selectSites(db: Db, now: string) {
  return db
    .select({
      siteId: area.areaId,
      name: area.name,
      ownerClientId: client.clientId,
      ownerName: client.name,
      state: siteState(now),
      hostedUntil: sql<string | null>`${LAST_DAY}::text`,
    })
    .from(area)
    .innerJoin(client, eq(client.clientId, area.clientId))
    .$dynamic()
}

export function listSites(
  { platform, actor }: WaitingContext,
  { state, ...query }: ParsedInputOf<typeof hostingSiteApi.list>,
): Promise<Page<HostingSite>> {
  const now = platform.clock.now().toISOString()
  return platform.transactions.readAcrossClients('related-clients', (db) =>
    listPage(db, query, {
      select: selectSites(db, now),
      table: area,
      filters: [
        isSeenBy(actor, now),
        state && sql`${siteState(now)} = ${state}`,
        searchIn(query.query, area.name, OWNER_NAME),
      ],
      sorts: { name: naturalOrder(area.name), hostedUntil: LAST_DAY },
      id: area.areaId,
    }),
  )
}

export async function readSite(
  { platform, actor }: WaitingContext,
  { siteId }: { siteId: string },
): Promise<HostingSite> {
  const now = platform.clock.now().toISOString()
  const [site] = await platform.transactions.readAcrossClients('related-clients', (db) =>
    selectSites(db, now).where(and(eq(area.areaId, siteId), isSeenBy(actor, now))),
  )
  if (!site) throw notFound('site')
  return site
}
