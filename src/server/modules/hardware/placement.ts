import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { timeZoneOf } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRow } from '#platform/records/references.ts'
import { controllerState } from '#schema/fleet.ts'
import { area } from '#schema/sites.ts'

/** Hardware can move within its site. Its events, and the clock that its rules follow, belong to that site. */
export async function checkMove(
  work: ClientWork,
  from: { siteId: string },
  areaId: string | undefined,
): Promise<void> {
  if (!areaId) return
  const { siteId } = await referencedRow(work, area, areaId, 'areaId')
  if (siteId !== from.siteId) throw invalid('areaId', 'Hardware cannot be moved to another site')
}

/** Where a piece of hardware is, for a query that joins its area. */
export const PLACE = {
  siteId: area.siteId,
  areaId: area.areaId,
  areaName: area.fullName,
  timeZone: timeZoneOf(area.siteId),
}

export function isOnline(controllerId: SQLWrapper): SQL<boolean> {
  return sql<boolean>`exists (
    select from ${controllerState} where ${controllerState.controllerId} = ${controllerId} and ${controllerState.online})`
}

/** For a search, which has no join to lean on. */
export function areaNameOf(areaId: SQLWrapper): SQL {
  return sql`(select placed.full_name from area placed where placed.area_id = ${areaId})`
}
