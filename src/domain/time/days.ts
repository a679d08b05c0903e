import { DAY_MS } from './durations.ts'
import type { LocalDate } from './validity.ts'

/** Days since 1970-01-01. */
export type DayNumber = number

export const dateOfDay = (day: DayNumber): string => new Date(day * DAY_MS).toISOString().slice(0, 10)
export const dayOfDate = (date: string): DayNumber => Date.parse(date) / DAY_MS
export const yearOfDay = (day: DayNumber): number => new Date(day * DAY_MS).getUTCFullYear()

/** From 0 for Monday. The first day of 1970 was a Thursday. */
export const weekdayOf = (day: DayNumber): number => (((day + 3) % 7) + 7) % 7

/** Any time of day is dropped. */
export function addDays(date: LocalDate, days: number): LocalDate {
  return dateOfDay(dayOfDate(date.slice(0, 10)) + days)
}

export function mondayOf(date: LocalDate): LocalDate {
  return addDays(date, -weekdayOf(dayOfDate(date.slice(0, 10))))
}
