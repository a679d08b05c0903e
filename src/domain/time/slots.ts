import type { DayPeriod } from './holidays.ts'
import { type Period, WEEKDAYS, type Weekday } from './time-profile.ts'

/** A week as access control systems list it: each day's periods, numbered from 1. */
export type Slots = Record<Weekday, DayPeriod[]>

export function slotsOf(periods: readonly Period[]): Slots {
  const slotsOn = (day: Weekday): DayPeriod[] =>
    periods.filter(({ days }) => days.includes(day)).map(({ start, end }) => ({ start, end }))
  return Object.fromEntries(WEEKDAYS.map((day) => [day, slotsOn(day)])) as Slots
}

const textOf = (slots: Slots): string =>
  WEEKDAYS.map((day) => slots[day].map(({ start, end }) => `${start}-${end}`).join()).join(';')

/** Days that have the same times in the same slot share a period. If no slot has changed, nor do the periods. */
export function periodsOfSlots(slots: Slots, before: Period[] = []): Period[] {
  if (textOf(slots) === textOf(slotsOf(before))) return before
  const periods = new Map<string, Period>()
  const mostSlots = Math.max(...WEEKDAYS.map((day) => slots[day].length))
  for (let index = 0; index < mostSlots; index++) {
    for (const day of WEEKDAYS) {
      const slot = slots[day][index]
      if (!slot) continue
      const key = `${index} ${slot.start} ${slot.end}`
      periods.set(key, { days: [...(periods.get(key)?.days ?? []), day], start: slot.start, end: slot.end })
    }
  }
  return [...periods.values()]
}
