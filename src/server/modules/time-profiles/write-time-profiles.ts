import { max } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { timeProfileApi } from '#contracts/time-profiles.ts'
import { type Period, WEEKDAYS } from '#domain/time/time-profile.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid, only } from '#platform/errors.ts'
import { requireEverySite } from '#platform/http/actor.ts'
import { findRow } from '#platform/records/references.ts'
import { timeProfile } from '#schema/time-profiles.ts'
import { type TimeProfileRow, timeProfiles } from './time-profile-store.ts'

export async function createTimeProfile(
  work: ClientWork,
  { name, periods, ...holidays }: ParsedInputOf<typeof timeProfileApi.create>,
): Promise<TimeProfileRow> {
  requireEverySite(work, 'Time profiles')
  const profileNumber = await nextProfileNumber(work)
  return timeProfiles.insert(work, {
    name,
    profileNumber,
    periods: periods.map(withDaysInOrder),
    ...holidayRuleOf(holidays),
  })
}

export async function updateTimeProfile(
  work: ClientWork,
  { timeProfileId, version, name, periods, ...holidays }: ParsedInputOf<typeof timeProfileApi.update>,
): Promise<TimeProfileRow> {
  const before = await lockTimeProfile(work, timeProfileId, version)
  return timeProfiles.update(work, before, {
    name,
    periods: periods?.map(withDaysInOrder),
    ...holidayRuleOf(holidays, before),
  })
}

export async function deleteTimeProfile(
  work: ClientWork,
  { timeProfileId }: { timeProfileId: string },
): Promise<void> {
  await timeProfiles.remove(work, await lockTimeProfile(work, timeProfileId))
}

type HolidayColumns = Pick<TimeProfileRow, 'onHolidays' | 'holidayPeriods'>

function holidayRuleOf(given: Partial<HolidayColumns>, before?: HolidayColumns): HolidayColumns {
  const onHolidays = given.onHolidays ?? before?.onHolidays ?? 'usual'
  if (onHolidays !== 'own') {
    if (given.holidayPeriods?.length)
      throw invalid('holidayPeriods', 'Only a profile with its own hours on holidays has holiday periods')
    return { onHolidays, holidayPeriods: [] }
  }
  const holidayPeriods = given.holidayPeriods ?? before?.holidayPeriods ?? []
  if (holidayPeriods.length === 0) throw invalid('holidayPeriods', 'Add at least one period for holidays')
  return { onHolidays, holidayPeriods }
}

async function lockTimeProfile(work: ClientWork, id: string, version?: number): Promise<TimeProfileRow> {
  await findRow(work, timeProfile, id)
  requireEverySite(work, 'Time profiles')
  return timeProfiles.lock(work, id, version)
}

async function nextProfileNumber(work: ClientWork): Promise<number> {
  await takeTurn(work, 'time profile numbers')
  const { highest } = only(
    await work.db.select({ highest: max(timeProfile.profileNumber) }).from(timeProfile),
  )
  return (highest ?? 0) + 1
}

function withDaysInOrder(period: Period): Period {
  return { ...period, days: WEEKDAYS.filter((day) => period.days.includes(day)) }
}
