import { type DayNumber, dateOfDay, weekdayOf } from './days.ts'
import { DAY_MS } from './durations.ts'

export const DIVISIONS = ['england-and-wales', 'scotland', 'northern-ireland'] as const
export type Division = (typeof DIVISIONS)[number]

export const DIVISION_NAMES: Record<Division, string> = {
  'england-and-wales': 'England and Wales',
  scotland: 'Scotland',
  'northern-ireland': 'Northern Ireland',
}

export interface Holiday {
  /** As `2027-12-27`. */
  date: string
  name: string
}

const SATURDAY = 5

interface Rule {
  name: string
  dayIn(year: number): DayNumber
  /** Left out where all three keep it. */
  only?: Division[]
}

const on = (month: number, day: number) => (year: number) => Date.UTC(year, month - 1, day) / DAY_MS

const mondayFrom = (month: number, day: number) => (year: number) => {
  const earliest = on(month, day)(year)
  return earliest + ((7 - weekdayOf(earliest)) % 7)
}

/** Gauss's method for the Gregorian calendar, with Lichtenberg's correction. */
function easterSunday(year: number): DayNumber {
  const century = Math.floor(year / 100)
  const solarShift = Math.floor((3 * century + 3) / 4)
  const cycleYear = year % 19
  const moonAge = (19 * cycleYear + 15 + solarShift - Math.floor((8 * century + 13) / 25)) % 30
  const fullMoon = on(3, 21)(year) + moonAge - Math.floor((moonAge + Math.floor(cycleYear / 11)) / 29)
  return fullMoon + 7 - ((weekdayOf(fullMoon) + 1) % 7)
}

const OUTSIDE_SCOTLAND: Division[] = ['england-and-wales', 'northern-ireland']

const RULES: Rule[] = [
  { name: "New Year's Day", dayIn: on(1, 1) },
  { name: '2nd January', dayIn: on(1, 2), only: ['scotland'] },
  { name: "St Patrick's Day", dayIn: on(3, 17), only: ['northern-ireland'] },
  { name: 'Good Friday', dayIn: (year) => easterSunday(year) - 2 },
  { name: 'Easter Monday', dayIn: (year) => easterSunday(year) + 1, only: OUTSIDE_SCOTLAND },
  { name: 'Early May bank holiday', dayIn: mondayFrom(5, 1) },
  { name: 'Spring bank holiday', dayIn: mondayFrom(5, 25) },
  { name: 'Battle of the Boyne', dayIn: on(7, 12), only: ['northern-ireland'] },
  { name: 'Summer bank holiday', dayIn: mondayFrom(8, 1), only: ['scotland'] },
  { name: 'Summer bank holiday', dayIn: mondayFrom(8, 25), only: OUTSIDE_SCOTLAND },
  { name: "St Andrew's Day", dayIn: on(11, 30), only: ['scotland'] },
  { name: 'Christmas Day', dayIn: on(12, 25) },
  { name: 'Boxing Day', dayIn: on(12, 26) },
]

/**
 * By rule, so that a door which is offline for months is still right. One that falls at a weekend is kept on the next
 * free weekday instead. No rule can know of a day that is proclaimed or moved for one year.
 */
export function bankHolidaysOf(division: Division, year: number): Holiday[] {
  const due = RULES.filter(({ only }) => only?.includes(division) ?? true).map((rule) => ({
    name: rule.name,
    day: rule.dayIn(year),
  }))
  const kept = new Map(due.filter(({ day }) => weekdayOf(day) < SATURDAY).map(({ day, name }) => [day, name]))
  for (const { day, name } of due.filter((it) => weekdayOf(it.day) >= SATURDAY)) {
    let substitute = day
    while (weekdayOf(substitute) >= SATURDAY || kept.has(substitute)) substitute++
    kept.set(substitute, `${name} (substitute day)`)
  }
  return [...kept].toSorted(([a], [b]) => a - b).map(([day, name]) => ({ date: dateOfDay(day), name }))
}

export function isBankHoliday(division: Division | null, date: string): boolean {
  return (
    division !== null && bankHolidaysOf(division, Number(date.slice(0, 4))).some((it) => it.date === date)
  )
}
