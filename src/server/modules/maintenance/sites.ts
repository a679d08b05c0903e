import { eq, isNull, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { ListQuery, Page } from '#contracts/core/lists.ts'
import { type FleetSite, maintenanceApi } from '#contracts/maintenance.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { type Filter, listPage, searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { area } from '#schema/sites.ts'
import { isWithin, narrowTo, type Patch, readPatches, readTerritory } from './territory.ts'

const HOLDS_HARDWARE = sql`exists (
  select from device
  where (device.client_id, device.site_id) = (area.client_id, area.area_id) and kind in ('comm-device', 'controller'))`

/** The sites in these patches that pass the filters. */
export function listSitesIn(
  context: WaitingContext,
  patches: readonly Patch[],
  query: ListQuery<'name'>,
  filters: Filter[],
): Promise<Page<FleetSite>> {
  return readPatches(context, patches, (db) =>
    listPage(db, query, {
      select: db
        .select({ siteId: area.areaId, name: area.name, clientId: area.clientId, clientName: client.name })
        .from(area)
        .innerJoin(client, eq(client.clientId, area.clientId))
        .$dynamic(),
      table: area,
      filters: [isWithin(patches, area), isNull(area.parentAreaId), ...filters],
      sorts: { name: naturalOrder(area.name) },
      id: area.areaId,
    }),
  )
}

export async function listSites(
  context: WaitingContext,
  query: ParsedInputOf<typeof maintenanceApi.sites> & { siteId?: string },
): Promise<Page<FleetSite>> {
  const patches = narrowTo((await readTerritory(context)).patches, query.clientId)
  return listSitesIn(context, patches, query, [
    query.siteId ? eq(area.areaId, query.siteId) : HOLDS_HARDWARE,
    searchIn(query.query, area.name),
  ])
}

export async function readSite(context: WaitingContext, { siteId }: { siteId: string }): Promise<FleetSite> {
  const [site] = (await listSites(context, { ...maintenanceApi.sites.input.parse({}), siteId })).datums
  if (!site) throw notFound('site')
  return site
}
