import { eq, sql } from 'drizzle-orm'
import type { areaApi } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRow } from '#platform/records/references.ts'
import { holidayCalendar } from '#schema/holidays.ts'
import { type AreaRow, areas } from './area-store.ts'

/** For a new site: the client's first for England and Wales, unless it has deleted them all. */
export async function defaultCalendarId({ db }: ClientWork): Promise<string | null> {
  const [first] = await db
    .select({ id: holidayCalendar.holidayCalendarId })
    .from(holidayCalendar)
    .where(eq(holidayCalendar.division, 'england-and-wales'))
    .orderBy(holidayCalendar.createdAt, sql`name <> 'England and Wales'`)
    .limit(1)
  return first?.id ?? null
}

export async function setHolidayCalendar(
  work: ClientWork,
  { areaId, holidayCalendarId }: ParsedInputOf<typeof areaApi.setHolidayCalendar>,
): Promise<AreaRow> {
  const site = await areas.lock(work, areaId)
  if (holidayCalendarId) await referencedRow(work, holidayCalendar, holidayCalendarId, 'holidayCalendarId')
  if (site.parentAreaId) throw invalid('holidayCalendarId', 'The holiday calendar is set on the site')
  return areas.update(work, site, { holidayCalendarId })
}
