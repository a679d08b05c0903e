import { AREA_SEPARATOR } from '#contracts/areas.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import { insertRecords } from '#platform/records/many-records.ts'
import { area } from '#schema/sites.ts'
import type { AreaRow } from './area-store.ts'
import { defaultCalendarId } from './site-calendar.ts'

export type NewArea = Pick<
  AreaRow,
  'areaId' | 'siteId' | 'parentAreaId' | 'path' | 'name' | 'fullName' | 'areaTypeId'
>

/** For imports and patterns, which have checked the types and the depth. Parents come before their children. */
export async function insertAreas(work: ClientWork, rows: readonly NewArea[]): Promise<void> {
  // The sites are locked, as a rename locks them, so that no full name can go stale.
  const siteIds = [...new Set(rows.map((row) => row.siteId))]
  await work.db.select().from(area).where(isAnyOf(area.areaId, siteIds)).for('no key update')

  const forSites = { timeZone: DEFAULT_TIME_ZONE, holidayCalendarId: await defaultCalendarId(work) }
  const records = rows.map((row) => ({
    ...row,
    ...(row.parentAreaId ? { timeZone: null, holidayCalendarId: null } : forSites),
  }))
  await requireParentsUnchanged(work, rows)
  await insertRecords(work, area, records, { label: (row) => row.fullName })
}

async function requireParentsUnchanged({ db }: ClientWork, rows: readonly NewArea[]): Promise<void> {
  const parentIds = [...new Set(rows.flatMap((row) => row.parentAreaId ?? []))]
  const parents = await db.select().from(area).where(isAnyOf(area.areaId, parentIds))
  const byId = new Map(parents.map((parent) => [parent.areaId, parent]))
  for (const { parentAreaId, fullName, name, path } of rows) {
    const parent = byId.get(parentAreaId ?? '')
    if (!parent) continue
    const isSame =
      fullName === parent.fullName + AREA_SEPARATOR + name && path.slice(0, -1).join() === parent.path.join()
    if (!isSame) throw conflict(`Someone else has just changed ${parent.fullName}. Nothing was saved`)
  }
}
