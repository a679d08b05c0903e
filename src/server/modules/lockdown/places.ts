import { eq, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { LockdownPlace, lockdownApi } from '#contracts/lockdowns.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { type ClientWork, isLimited } from '#platform/database/work.ts'
import { forbidden, invalid } from '#platform/errors.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { findRow, referencedRow } from '#platform/records/references.ts'
import { client } from '#schema/clients.ts'
import { door } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'

interface Place {
  siteId: string | null
  doorId: string | null
  placeName: string
}

/** An id that does not go with the scope is refused, so that a slip never locks down more than was meant. */
export async function findPlace(work: ClientWork, { scope, siteId, doorId }: LockdownPlace): Promise<Place> {
  if ((scope === 'door') !== (doorId !== undefined))
    throw invalid('doorId', 'Give a door for a lockdown of one door, and for no other')
  if ((scope === 'site') !== (siteId !== undefined))
    throw invalid('siteId', 'Give a site for a lockdown of one site, and for no other')

  if (doorId) {
    const row = await referencedRow(work, door, doorId, 'doorId')
    const { fullName } = await findRow(work, area, row.areaId)
    return { siteId: row.siteId, doorId, placeName: `${row.name} (${fullName})` }
  }
  if (siteId) {
    const site = await referencedRow(work, area, siteId, 'siteId')
    if (site.siteId !== site.areaId) throw invalid('siteId', `${site.name} is not a site`)
    return { siteId, doorId: null, placeName: site.name }
  }
  if (isLimited(work)) throw forbidden('You can lock down only your own sites')
  return { siteId: null, doorId: null, placeName: (await findRow(work, client, work.clientId)).name }
}

export function listSites(
  { db }: ClientWork,
  query: ParsedInputOf<typeof lockdownApi.sites>,
): Promise<OutputOf<typeof lockdownApi.sites>> {
  const doors = sql`door where door.site_id = area.area_id`
  return listPage(db, query, {
    select: db
      .select({
        siteId: area.areaId,
        name: area.name,
        doorCount: sql<number>`(select count(*)::int from ${doors})`,
      })
      .from(area)
      .$dynamic(),
    table: area,
    filters: [
      eq(area.areaId, area.siteId),
      sql`exists (select from ${doors})`,
      searchIn(query.query, area.name),
    ],
    sorts: { name: naturalOrder(area.name) },
    id: area.areaId,
  })
}
