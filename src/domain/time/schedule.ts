import { allOf } from '../words.ts'
import { type DayNumber, dateOfDay, dayOfDate, weekdayOf } from './days.ts'
import { DAY_NAMES, WEEKDAYS, type Weekday } from './time-profile.ts'
import { localDateAt } from './time-zones.ts'
import { instantOf } from './wall-clock.ts'

/** A month that is too short for a schedule's day uses its last, so this one always means the last. */
export const LAST_DAY = 31

export type Schedule = { time: string; timeZone: string } & (
  | { frequency: 'daily' }
  | { frequency: 'weekly'; days: Weekday[] }
  | { frequency: 'monthly'; dayOfMonth: number }
)

/** A schedule has at most one slot a day, so the local date names it, whatever becomes of the time. */
interface Slot {
  date: string
  at: string
}

/** Where a schedule has got to. */
interface Position {
  after: string
  /** The date of the latest slot that has been used. */
  lastSlot: string | null
}

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }

const dayOfMonthOf = (day: DayNumber): number => Number(dateOfDay(day).slice(8))

function fallsOn(schedule: Schedule, day: DayNumber): boolean {
  if (schedule.frequency === 'daily') return true
  if (schedule.frequency === 'weekly')
    return schedule.days.some((it) => WEEKDAYS.indexOf(it) === weekdayOf(day))
  const endsMonth = dayOfMonthOf(day + 1) === 1
  return dayOfMonthOf(day) === schedule.dayOfMonth || (endsMonth && dayOfMonthOf(day) < schedule.dayOfMonth)
}

/** Without end. A time that the clocks skip comes an hour later, and one that they repeat comes the first time. */
function* slotsFrom(schedule: Schedule, { after, lastSlot }: Position): Generator<Slot, never> {
  const { time, timeZone } = schedule
  const today = localDateAt(after, timeZone)
  // From yesterday, whose slot a change of the clocks may have pushed past midnight.
  for (let day = dayOfDate(today) - 1; ; day++) {
    const date = dateOfDay(day)
    if (!fallsOn(schedule, day) || (lastSlot !== null && date <= lastSlot)) continue
    const at = instantOf(`${date}T${time}`, timeZone)
    if (Date.parse(at) > Date.parse(after)) yield { date, at }
  }
}

export function nextSlot(schedule: Schedule, position: Position): Slot {
  return slotsFrom(schedule, position).next().value
}

export function nextSlots(schedule: Schedule, position: Position, count: number): Slot[] {
  const slots = slotsFrom(schedule, position)
  return Array.from({ length: count }, () => slots.next().value)
}

/** Oldest first, up to and including `until`. */
export function slotsUntil(schedule: Schedule, position: Position, until: string): Slot[] {
  const slots: Slot[] = []
  for (const slot of slotsFrom(schedule, position)) {
    if (Date.parse(slot.at) > Date.parse(until)) break
    slots.push(slot)
  }
  return slots
}

export function dayOfMonthInWords(day: number): string {
  if (day === LAST_DAY) return 'last day'
  return `${day}${SUFFIXES[new Intl.PluralRules('en-GB', { type: 'ordinal' }).select(day)] ?? 'th'}`
}

function daysInWords(schedule: Schedule): string {
  if (schedule.frequency === 'daily') return 'Every day'
  if (schedule.frequency === 'monthly') {
    const { dayOfMonth } = schedule
    const inFebruary = dayOfMonth > 28 && dayOfMonth < LAST_DAY ? ', or the last day of February,' : ''
    return `On the ${dayOfMonthInWords(dayOfMonth)} of each month${inFebruary}`
  }
  const days = WEEKDAYS.filter((day) => schedule.days.includes(day))
  if (days.length === WEEKDAYS.length) return 'Every day'
  if (days.join() === 'mon,tue,wed,thu,fri') return 'Every weekday'
  return `Every ${allOf(days.map((day) => DAY_NAMES[day]))}`
}

/** "Every Monday and Thursday at 07:00, London time". */
export function describeSchedule(schedule: Schedule): string {
  const place = schedule.timeZone.replace(/^.*\//, '').replaceAll('_', ' ')
  return `${daysInWords(schedule)} at ${schedule.time}, ${place} time`
}
