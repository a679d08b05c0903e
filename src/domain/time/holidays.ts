import { bankHolidaysOf, type Division, type Holiday } from './bank-holidays.ts'
import { type DayNumber, dayOfDate, weekdayOf, yearOfDay } from './days.ts'
import { MINUTES_PER_DAY, minuteOfDay, type Period, runsOvernight, WEEKDAYS } from './time-profile.ts'
import { isLocalDate } from './validity.ts'
import type { WallMinute } from './wall-clock.ts'

export const HOLIDAY_RULES = ['usual', 'closed', 'own'] as const
export type HolidayRule = (typeof HOLIDAY_RULES)[number]

export type DayPeriod = Pick<Period, 'start' | 'end'>

export interface OwnDay extends Holiday {
  /** On the same day and month, from that date on. */
  everyYear: boolean
}

export interface CalendarRules {
  division: Division | null
  ownDays: OwnDay[]
  /** The dates of bank holidays that are not kept. */
  removedDays: string[]
}

export interface ProfileHours {
  periods: Period[]
  /** Left out where holidays run as usual, and empty where they are closed. */
  holidayPeriods?: DayPeriod[] | undefined
}

/** In order of date. An own day that falls on a bank holiday gives it its name. */
export function holidaysIn({ division, ownDays, removedDays }: CalendarRules, year: number): Holiday[] {
  const bank = division
    ? bankHolidaysOf(division, year).filter(({ date }) => !removedDays.includes(date))
    : []
  const own = ownDays.flatMap(({ date: first, name, everyYear }) => {
    const date = `${year}${first.slice(4)}`
    return date === first || (everyYear && date > first && isLocalDate(date)) ? { date, name } : []
  })
  const byDate = new Map([...bank, ...own].map((holiday) => [holiday.date, holiday]))
  return [...byDate.values()].toSorted((a, b) => a.date.localeCompare(b.date))
}

/** A site's holidays. Each year is worked out when it is first asked about. */
export class Holidays {
  readonly #calendar: CalendarRules | undefined
  readonly #years = new Map<number, Map<DayNumber, string>>()

  constructor(calendar: CalendarRules | undefined) {
    this.#calendar = calendar
  }

  nameOn(day: DayNumber): string | undefined {
    return this.daysIn(yearOfDay(day)).get(day)
  }

  daysIn(year: number): ReadonlyMap<DayNumber, string> {
    let days = this.#years.get(year)
    if (!days) {
      const holidays = this.#calendar ? holidaysIn(this.#calendar, year) : []
      days = new Map(holidays.map(({ date, name }) => [dayOfDate(date), name]))
      this.#years.set(year, days)
    }
    return days
  }
}

/** One flag for each minute of a day and of the next, into which its periods may run. */
function minutesFromMidnight(periods: readonly DayPeriod[]): Uint8Array {
  const minutes = new Uint8Array(2 * MINUTES_PER_DAY)
  for (const period of periods) {
    const end = minuteOfDay(period.end) + (runsOvernight(period) ? MINUTES_PER_DAY : 0)
    minutes.fill(1, minuteOfDay(period.start), end)
  }
  return minutes
}

/** A profile's hours at one site. A period belongs to the day on which it starts, holiday or not. */
export class DatedHours {
  readonly #weekdays: Uint8Array[]
  readonly #onHolidays: Uint8Array | undefined
  readonly #holidays: Holidays
  #day = Number.NaN
  #today: Uint8Array | undefined
  #yesterday: Uint8Array | undefined

  constructor({ periods, holidayPeriods }: ProfileHours, holidays: Holidays) {
    this.#weekdays = WEEKDAYS.map((day) =>
      minutesFromMidnight(periods.filter(({ days }) => days.includes(day))),
    )
    this.#onHolidays = holidayPeriods && minutesFromMidnight(holidayPeriods)
    this.#holidays = holidays
  }

  isOpenAt(wallMinute: WallMinute): boolean {
    const day = Math.floor(wallMinute / MINUTES_PER_DAY)
    if (day !== this.#day) {
      this.#day = day
      this.#today = this.#startingOn(day)
      this.#yesterday = this.#startingOn(day - 1)
    }
    const minute = wallMinute - day * MINUTES_PER_DAY
    return this.#today?.[minute] === 1 || this.#yesterday?.[minute + MINUTES_PER_DAY] === 1
  }

  #startingOn(day: DayNumber): Uint8Array | undefined {
    const isSpecial = this.#onHolidays && this.#holidays.nameOn(day) !== undefined
    return isSpecial ? this.#onHolidays : this.#weekdays[weekdayOf(day)]
  }
}

/** `10:00 to 14:00; 22:00 to 06:00 next day`, or `closed`. */
export function describeDayPeriods(periods: readonly DayPeriod[]): string {
  const described = periods.map((it) => `${it.start} to ${it.end}${runsOvernight(it) ? ' next day' : ''}`)
  return described.join('; ') || 'closed'
}
