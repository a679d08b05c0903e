import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'

/** A condition: the area in this column is the given one, or is under it. */
export function isWithinArea(areaId: SQLWrapper, topAreaId: string): SQL {
  return sql`${areaId} in (
    select below.area_id from area below join area top using (site_id)
    where top.area_id = ${topAreaId} and top.area_id = any(below.path))`
}

/** The zone of the site in this column, or the default where there is no site. */
export function timeZoneOf(siteId: SQLWrapper): SQL<string> {
  return sql<string>`coalesce((select zoned.time_zone from area zoned where zoned.area_id = ${siteId}), ${DEFAULT_TIME_ZONE})`
}
