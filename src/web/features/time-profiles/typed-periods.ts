import { period as periodSchema } from '#contracts/time-profiles.ts'
import type { DayPeriod } from '#domain/time/holidays.ts'
import { type Period, WEEKDAYS, type Weekday } from '#domain/time/time-profile.ts'

/** `8`, `830` and `8.30` are times as people type them. Anything else is left for the contract to refuse. */
export function tidyTime(text: string): string {
  const [, hour, minute = '00'] = /^(\d{1,2})(?:[:.]?(\d\d))?$/.exec(text.trim()) ?? []
  return hour === undefined ? text : `${hour.padStart(2, '0')}:${minute}`
}

export function tidyPeriod({ days, start, end }: Period): Period {
  return { days, start: tidyTime(start), end: tidyTime(end) }
}

/** False for a row that is half typed, or wrong. */
export function isWhole(period: Period): boolean {
  return periodSchema.safeParse(period).success
}

/** The days that have no period yet. Where that is all of them or none, Monday to Friday. */
export function daysForNext(periods: readonly Period[]): Weekday[] {
  const free = WEEKDAYS.filter((day) => !periods.some(({ days }) => days.includes(day)))
  return free.length > 0 && free.length < WEEKDAYS.length ? free : WEEKDAYS.slice(0, 5)
}

export function tidySlot({ start, end }: DayPeriod): DayPeriod {
  return { start: tidyTime(start), end: tidyTime(end) }
}
