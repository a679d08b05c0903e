import { type DayNumber, weekdayOf, yearOfDay } from '../time/days.ts'
import { type CalendarRules, DatedHours, Holidays, type ProfileHours } from '../time/holidays.ts'
import { MINUTES_PER_DAY, MINUTES_PER_WEEK, WEEKDAYS } from '../time/time-profile.ts'

/** Holidays that are further off than this are not compared. */
const YEARS_AHEAD = 12

const ALWAYS: ProfileHours = { periods: [{ days: [...WEEKDAYS], start: '00:00', end: '24:00' }] }

/** How hours read that open at the first minute and never close. */
export const ALL_HOURS = '0'

/** No profile means all hours. */
interface HoursAtDoor {
  own: ProfileHours | null
  /** One for each grant that reaches the door. */
  granted: (ProfileHours | null)[]
  calendar: CalendarRules | undefined
  minuteNow: number
}

/** Gives the minutes, counted from the first, at which the door starts or stops opening. */
type Turns = (from: number, to: number) => string

function turnsOf({ own, granted }: HoursAtDoor, holidays: Holidays): Turns {
  const narrowing = new DatedHours(own ?? ALWAYS, holidays)
  const grants = granted.map((profile) => new DatedHours(profile ?? ALWAYS, holidays))
  return (from, to) => {
    const turns: number[] = []
    for (let minute = from; minute < to; minute++) {
      const isOpen = narrowing.isOpenAt(minute) && grants.some((hours) => hours.isOpenAt(minute))
      if (isOpen !== (turns.length % 2 === 1)) turns.push(minute - from)
    }
    return turns.join()
  }
}

/** When some profiles together open a door, as text that is equal only where the hours are. */
export class StandingHours {
  readonly #actual: Turns
  readonly #usual: Turns
  readonly #week: string
  /** The days to come on which a holiday, or the night after one, makes a difference. */
  readonly #exceptions: [DayNumber, string][]
  readonly #known = new Map<string, string>()

  constructor(hours: HoursAtDoor) {
    const heedsHolidays = [hours.own, ...hours.granted].some((profile) => profile?.holidayPeriods)
    const holidays = new Holidays(heedsHolidays ? hours.calendar : undefined)
    this.#actual = turnsOf(hours, holidays)
    this.#usual = turnsOf(hours, new Holidays(undefined))
    this.#week = this.#usual(0, MINUTES_PER_WEEK)
    this.#exceptions = this.#findExceptions(
      holidays,
      yearOfDay(Math.floor(hours.minuteNow / MINUTES_PER_DAY)),
    )
  }

  /** Empty if it never opens. */
  between(first: number, end: number): string {
    const key = `${first} ${end}`
    const text = this.#known.get(key) ?? this.#describe(first, end)
    this.#known.set(key, text)
    return text
  }

  #describe(first: number, end: number): string {
    // Any week stands for all the others. In less than a week, a profile's hours may never come round.
    if (end - first < MINUTES_PER_WEEK) return this.#actual(first, end)
    const exceptions = this.#exceptions.flatMap(([day, turns]) => {
      const from = Math.max(first, day * MINUTES_PER_DAY)
      const to = Math.min(end, (day + 1) * MINUTES_PER_DAY)
      const difference = to - from === MINUTES_PER_DAY ? turns : this.#difference(from, to)
      return difference === null ? [] : `${day}:${difference}`
    })
    return [this.#week, ...exceptions].join(' ')
  }

  #difference(from: number, to: number): string | null {
    const turns = this.#actual(from, to)
    return turns === this.#usual(from, to) ? null : turns
  }

  #findExceptions(holidays: Holidays, thisYear: number): [DayNumber, string][] {
    const years = Array.from({ length: YEARS_AHEAD + 2 }, (_, index) => thisYear - 1 + index)
    const days = new Set(years.flatMap((year) => [...holidays.daysIn(year).keys()]))
    const byKind = new Map<string, string | null>()
    const exceptions: [DayNumber, string][] = []
    for (const day of new Set([...days].flatMap((holiday) => [holiday, holiday + 1]))) {
      const kind = `${weekdayOf(day)} ${days.has(day)} ${days.has(day - 1)}`
      if (!byKind.has(kind))
        byKind.set(kind, this.#difference(day * MINUTES_PER_DAY, (day + 1) * MINUTES_PER_DAY))
      const turns = byKind.get(kind) ?? null
      if (turns !== null) exceptions.push([day, turns])
    }
    return exceptions
  }
}
