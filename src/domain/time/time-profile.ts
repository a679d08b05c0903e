export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const
export type Weekday = (typeof WEEKDAYS)[number]
export const DAY_NAMES: Record<Weekday, string> = {
  mon: 'Monday',
  tue: 'Tuesday',
  wed: 'Wednesday',
  thu: 'Thursday',
  fri: 'Friday',
  sat: 'Saturday',
  sun: 'Sunday',
}

export const MINUTES_PER_DAY = 24 * 60
export const MINUTES_PER_WEEK = 7 * MINUTES_PER_DAY
/** Wall-clock minutes count from a Thursday. */
const EPOCH_MINUTE_OF_WEEK = 3 * MINUTES_PER_DAY

/**
 * Start included, end excluded. A period whose end is not after its start runs overnight, and
 * belongs to the day on which it starts.
 */
export interface Period {
  days: Weekday[]
  start: string
  end: string
}

/** One flag for each minute of the week, from Monday 00:00. */
export type WeekMinutes = Uint8Array

export function minuteOfDay(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5))
}

export function timeOfMinute(minute: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0')
  return `${pad(Math.floor(minute / 60))}:${pad(minute % 60)}`
}

export function runsOvernight({ start, end }: Pick<Period, 'start' | 'end'>): boolean {
  return minuteOfDay(end) <= minuteOfDay(start)
}

export function weekMinutesOf(periods: readonly Period[]): WeekMinutes {
  const week = new Uint8Array(MINUTES_PER_WEEK)
  for (const period of periods) {
    for (const day of period.days) {
      const midnight = WEEKDAYS.indexOf(day) * MINUTES_PER_DAY
      const end = midnight + minuteOfDay(period.end) + (runsOvernight(period) ? MINUTES_PER_DAY : 0)
      week.fill(1, midnight + minuteOfDay(period.start), end)
      if (end > MINUTES_PER_WEEK) week.fill(1, 0, end - MINUTES_PER_WEEK)
    }
  }
  return week
}

export function isOpenAt(week: WeekMinutes, wallMinute: number): boolean {
  const remainder = (wallMinute + EPOCH_MINUTE_OF_WEEK) % MINUTES_PER_WEEK
  return week[remainder < 0 ? remainder + MINUTES_PER_WEEK : remainder] === 1
}

/** True when the days make one run between Monday and Sunday, with no wrap. */
function areConsecutive(days: readonly Weekday[]): boolean {
  const indexes = [...new Set(days)].map((day) => WEEKDAYS.indexOf(day))
  return Math.max(...indexes) - Math.min(...indexes) + 1 === indexes.length
}

/** Older APEX door-entry systems hold one period, on consecutive days. */
export function isApexCompatible(periods: readonly Period[]): boolean {
  const [only, ...others] = periods
  return only !== undefined && others.length === 0 && areConsecutive(only.days)
}

export function shortDayName(day: Weekday): string {
  return day.charAt(0).toUpperCase() + day.slice(1)
}

function describeDays(days: readonly Weekday[]): string {
  const names = WEEKDAYS.filter((day) => days.includes(day)).map(shortDayName)
  if (names.length === WEEKDAYS.length) return 'Every day'
  return names.length > 2 && areConsecutive(days) ? `${names[0]} to ${names.at(-1)}` : names.join(', ')
}

/** `Mon to Fri, 22:00 to 06:00 next day; Sat, 09:00 to 12:00`. */
export function describePeriods(periods: readonly Period[]): string {
  return periods
    .map((period) => {
      const end = runsOvernight(period) ? `${period.end} next day` : period.end
      return `${describeDays(period.days)}, ${period.start} to ${end}`
    })
    .join('; ')
}
