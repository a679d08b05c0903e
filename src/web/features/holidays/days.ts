import { dayOfDate, weekdayOf } from '#domain/time/days.ts'
import { shortDayName, WEEKDAYS } from '#domain/time/time-profile.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { today } from '#kit/page/format.ts'

export const thisYear = (): number => Number(today().slice(0, 4))

/** `Mon 27/12/2027`. */
export function formatDay(date: string): string {
  return `${shortDayName(WEEKDAYS[weekdayOf(dayOfDate(date))] ?? 'mon')} ${formatLocalDate(date)}`
}
