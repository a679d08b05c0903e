import { and, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { isAnyOf } from '#platform/database/columns.ts'

/** The time and the place that a report speaks of. */
export interface Coverage {
  from: string
  to: string
  siteId?: string | undefined
  controllerIds?: readonly string[] | undefined
}

/** A condition on a row of `controller` or `event`. */
export function isCovered(
  { siteId, controllerIds }: Coverage,
  row: Record<'siteId' | 'controllerId', SQLWrapper>,
): SQL {
  const isAtSite = siteId ? sql`${row.siteId} = ${siteId}` : undefined
  return and(isAtSite, controllerIds && isAnyOf(row.controllerId, controllerIds)) ?? sql`true`
}
