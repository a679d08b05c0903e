import { and, eq, isNull, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Customer, customerApi, SiteHealth } from '#contracts/customers.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { conflict, notFound, only } from '#platform/errors.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { relationship } from '#schema/relationships.ts'
import { endRelationship } from './end-relationship.ts'
import { tellClient } from './notices.ts'
import {
  appointmentState,
  ITS_APPOINTMENTS,
  nameOfClient,
  other,
  sharedColumns,
} from './read-relationships.ts'
import { lockRelationship } from './relationship-store.ts'

// Relationships from the side that was let in.

type Query = ParsedInputOf<typeof customerApi.list>

/** Each site that a query's `relationship` may enter today, with how its controllers stand. */
function healthOfSites(now: string): SQL {
  return sql`
    select site.area_id as "siteId", site.name as "siteName", count(controller.controller_id)::int as controllers,
      count(controller.controller_id) filter (where online is not true)::int as offline,
      count(*) filter (where coalesce(confirmed_revision, 0) <> revision)::int as behind
    from area site
    left join controller on (controller.client_id, controller.site_id) = (site.client_id, site.area_id)
    left join controller_state using (controller_id)
    left join access_list using (controller_id)
    where site.client_id = relationship.client_id and site.parent_area_id is null
      and (relationship.kind = 'managing' or site.area_id in (
        select area_id from ${ITS_APPOINTMENTS} and ${appointmentState(now)} in ('current', 'ending-soon')))
    group by site.area_id, site.name order by natural_key(site.name)`
}

function listWhere({ platform }: WaitingContext, query: Query, whose: SQL): Promise<Page<Customer>> {
  const now = platform.clock.now().toISOString()
  const byName = naturalOrder(client.name)
  const soonestEnd = sql`(select min(end_date) from ${ITS_APPOINTMENTS})`
  const siteNames = sql`(select string_agg(name, ' ') from ${ITS_APPOINTMENTS})`
  return platform.transactions.readAcrossClients('related-clients', (db) =>
    listPage(db, query, {
      select: db
        .select({
          ...sharedColumns(now),
          health: sql<
            SiteHealth[]
          >`(select coalesce(json_agg(sites), '[]') from (${healthOfSites(now)}) sites)`,
        })
        .from(relationship)
        .innerJoin(client, eq(client.clientId, relationship.clientId))
        .innerJoin(other, eq(other.clientId, relationship.otherClientId))
        .$dynamic(),
      table: relationship,
      filters: [
        whose,
        isNull(relationship.endedAt),
        query.state &&
          sql`exists (select from ${ITS_APPOINTMENTS} and ${appointmentState(now)} = ${query.state})`,
        searchIn(query.query, nameOfClient('client_id'), nameOfClient('other_client_id'), siteNames),
      ],
      sorts: {
        attention: [sql`(select -coalesce(sum(offline), 0) from (${healthOfSites(now)}) sites)`, byName],
        name: byName,
        endDate: [soonestEnd, byName],
      },
      id: relationship.relationshipId,
    }),
  )
}

/** An installer sees its own list whichever customer it is browsing. Staff see that of the client they are in. */
function firmOf({ wayIn, clientId, homeClientId }: Actor): string {
  return wayIn === 'staff' ? clientId : homeClientId
}

export function listCustomers(context: WaitingContext, query: Query): Promise<Page<Customer>> {
  return listWhere(context, query, eq(relationship.otherClientId, firmOf(context.actor)))
}

export function listEveryEngineer(context: WaitingContext, query: Query): Promise<Page<Customer>> {
  return listWhere(context, query, sql`(${relationship.kind} = 'engineer' or ${relationship.isSettingUp})`)
}

export function resign(
  { platform, actor }: WaitingContext,
  { relationshipId }: { relationshipId: string },
): Promise<void> {
  return platform.transactions.acrossClients('related-clients', async (work) => {
    const firmId = firmOf(actor)
    const isIt = and(eq(relationship.relationshipId, relationshipId), eq(relationship.otherClientId, firmId))
    const [found] = await work.db.select().from(relationship).where(isIt)
    if (!found) throw notFound('relationship')
    if (found.isSettingUp) throw conflict('Nobody else can reach this client yet. Hand it over, or delete it')

    const { name } = only(await work.db.select().from(client).where(eq(client.clientId, firmId)))
    const displayName = actor.wayIn === 'home' ? `${actor.displayName} (${name})` : actor.displayName
    await work.withinClient(found.clientId, { userId: actor.userId, displayName }, async (inside) => {
      await endRelationship(inside, await lockRelationship(inside, relationshipId))
      await tellClient(inside, {
        subject: `${name} has given up its access`,
        paragraphs: [
          `${name} has ended its own access to your Lintel account, and its own fobs have been disabled.`,
        ],
        action: { label: 'See who has access', path: '/my-client' },
      })
    })
  })
}
