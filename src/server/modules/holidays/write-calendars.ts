import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { holidayCalendarApi } from '#contracts/holidays.ts'
import { DIVISION_NAMES, DIVISIONS, isBankHoliday } from '#domain/time/bank-holidays.ts'
import type { CalendarRules } from '#domain/time/holidays.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { requireEverySite } from '#platform/http/actor.ts'
import { findRow } from '#platform/records/references.ts'
import { holidayCalendar } from '#schema/holidays.ts'
import { type CalendarRow, calendars } from './calendar-store.ts'

export async function createDefaultCalendars({ db, clientId, now }: ClientWork): Promise<void> {
  await db
    .insert(holidayCalendar)
    .values(
      DIVISIONS.map((division) => ({ clientId, name: DIVISION_NAMES[division], division, createdAt: now })),
    )
}

export function createCalendar(
  work: ClientWork,
  { name, division = null, ownDays = [], removedDays = [] }: ParsedInputOf<typeof holidayCalendarApi.create>,
): Promise<CalendarRow> {
  requireEverySite(work, 'Holiday calendars')
  return calendars.insert(work, { name, ...checkedRules({ division, ownDays, removedDays }) })
}

export async function updateCalendar(
  work: ClientWork,
  { holidayCalendarId, version, name, ...changes }: ParsedInputOf<typeof holidayCalendarApi.update>,
): Promise<CalendarRow> {
  const before = await lockCalendar(work, holidayCalendarId, version)
  const { division = before.division, ownDays = before.ownDays } = changes
  const removedDays =
    changes.removedDays ?? before.removedDays.filter((date) => isBankHoliday(division, date))
  return calendars.update(work, before, { name, ...checkedRules({ division, ownDays, removedDays }) })
}

export async function deleteCalendar(
  work: ClientWork,
  { holidayCalendarId }: { holidayCalendarId: string },
): Promise<void> {
  await calendars.remove(work, await lockCalendar(work, holidayCalendarId))
}

function checkedRules({ division, ownDays, removedDays }: CalendarRules): CalendarRules {
  const repeat = ownDays.findIndex(({ date }, index) => ownDays.findIndex((it) => it.date === date) < index)
  if (repeat >= 0) throw invalid(`ownDays.${repeat}.date`, 'This date is already in the list')
  const stray = removedDays.find((date) => !isBankHoliday(division, date))
  if (stray)
    throw invalid('removedDays', `${formatLocalDate(stray)} is not one of this calendar's bank holidays`)
  return {
    division,
    ownDays: ownDays.toSorted((a, b) => a.date.localeCompare(b.date)),
    removedDays: [...new Set(removedDays)].toSorted(),
  }
}

async function lockCalendar(work: ClientWork, id: string, version?: number): Promise<CalendarRow> {
  await findRow(work, holidayCalendar, id)
  requireEverySite(work, 'Holiday calendars')
  return calendars.lock(work, id, version)
}
