import { dayOfDate, weekdayOf } from '#domain/time/bank-holidays.ts'
import { shortDayName, WEEKDAYS } from '#domain/time/time-profile.ts'
import { DEFAULT_TIME_ZONE, localDateTimeAt } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'

export const today = (): string => localDateTimeAt(Date.now(), DEFAULT_TIME_ZONE).slice(0, 10)
export const thisYear = (): number => Number(today().slice(0, 4))

/** `Mon 27/12/2027`. */
export function formatDay(date: string): string {
  return `${shortDayName(WEEKDAYS[weekdayOf(dayOfDate(date))] ?? 'mon')} ${formatLocalDate(date)}`
}
