import { eq, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { type QuotableSite, quotableSiteApi } from '#contracts/quotes.ts'
import { listSitesIn, readTerritory } from '#modules/maintenance/index.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { mapPage, searchIn } from '#platform/records/list.ts'
import { area } from '#schema/sites.ts'

const OWNER_NAME = sql`(select name from client where client.client_id = area.client_id)`

export async function listSites(
  context: WaitingContext,
  query: ParsedInputOf<typeof quotableSiteApi.list> & { siteId?: string },
): Promise<Page<QuotableSite>> {
  if (!context.actor.permissions.has('AREA_READ')) return { datums: [], totalCount: 0 }
  const { patches } = await readTerritory(context)
  const page = await listSitesIn(context, patches, query, [
    query.siteId && eq(area.areaId, query.siteId),
    searchIn(query.query, area.name, OWNER_NAME),
  ])
  return mapPage(page, ({ clientName, ...site }) => ({ ...site, ownerName: clientName }))
}

export async function findSite(context: WaitingContext, siteId: string): Promise<QuotableSite | undefined> {
  return (await listSites(context, { ...quotableSiteApi.list.input.parse({}), siteId })).datums[0]
}
