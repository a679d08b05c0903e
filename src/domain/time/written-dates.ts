import { localDateTimeAt } from './time-zones.ts'
import { isLocalDate, type LocalDate } from './validity.ts'

export const DATE_ORDERS = ['day-first', 'month-first'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

type DateReading = { date: LocalDate } | { problem: string }

type Day = [year: string, month: string | number, day: string]

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
)
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /
const TIME = /(?:,? |t)(\d{1,2}):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(am|pm)? ?(z|utc|gmt|[+-]\d\d:?\d\d)?$/
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$|^(\d{4})(\d\d)(\d\d)$/
const YEAR_LAST = /^(\d{1,2})[-/. ] ?(\d{1,2})[-/. ] ?(\d{4}|\d\d)$/
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th)?[-/. ]*([a-z]{3,9})[-/., ]*(\d{4}|\d\d)$/
const NAME_THEN_DAY = /^([a-z]{3,9})[-/. ]*(\d{1,2})(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)$/

/** As POSIX has it: 68 is 2068, and 69 is 1969. */
const FIRST_SHORT_YEAR_OF_1900S = 69

const twoDigits = (value: string | number): string => String(value).padStart(2, '0')

const tidy = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s/g, ' ')
    .replace(/\p{Pd}/gu, '-')
    .replace(WEEKDAY, '')

/** The order that a date proves, `either` if it is two different days in the two, or nothing. */
export function orderShownBy(text: string): DateOrder | 'either' | undefined {
  const [, first, second] = YEAR_LAST.exec(tidy(text).replace(TIME, ''))?.map(Number) ?? []
  if (!first || !second || first === second || Math.max(first, second) > 31) return undefined
  if (first > 12) return second > 12 ? undefined : 'day-first'
  return second > 12 ? 'month-first' : 'either'
}

function monthNamed(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name)) + 1
}

function dayIn(text: string, order: DateOrder): Day | undefined {
  const partsOf = (pattern: RegExp): string[] | undefined => pattern.exec(text)?.slice(1).filter(Boolean)
  const [a = '', b = '', c = ''] =
    partsOf(YEAR_LAST) ?? partsOf(YEAR_FIRST) ?? partsOf(DAY_THEN_NAME) ?? partsOf(NAME_THEN_DAY) ?? []
  if (a === '') return undefined
  if (/^\d{4}$/.test(a)) return [a, b, c]
  if (/^\D/.test(a)) return [c, monthNamed(a), b]
  if (/^\D/.test(b)) return [c, monthNamed(b), a]
  return order === 'day-first' ? [c, b, a] : [c, a, b]
}

function fullYear(year: string): string {
  if (year.length === 4) return year
  return (Number(year) < FIRST_SHORT_YEAR_OF_1900S ? '20' : '19') + year
}

function clockTime([, hour = '', minute = '', half]: RegExpExecArray): string {
  const hours = half && Number(hour) <= 12 ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour)
  return `${twoDigits(hours)}:${minute}`
}

/** Programs write a whole day as its first minute or its last. */
const withoutEdgeOfDay = (date: LocalDate): LocalDate => date.replace(/T(00:00|23:59)$/, '')

/** Reads a date as people and programs write it. A time with an offset is put on the site's clock. */
export function readWrittenDate(written: string, order: DateOrder, timeZone: string): DateReading {
  const text = tidy(written)
  const time = TIME.exec(text)
  const day = dayIn(text.replace(TIME, ''), order)
  if (!day) return { problem: 'is not a date. Write it like 30/06/2027' }

  const year = fullYear(day[0])
  if (year >= '3000') return { problem: 'is too far off. Leave it blank for no end' }
  const date = `${year}-${twoDigits(day[1])}-${twoDigits(day[2])}`
  if (!isLocalDate(date)) return { problem: 'does not exist: there is no such date' }
  if (!time) return { date }

  const dateTime = `${date}T${clockTime(time)}`
  if (!isLocalDate(dateTime)) return { problem: 'does not exist: there is no such time' }
  const offset = time[4]?.replace(/^[a-z]+$/, 'Z').replace(/(\d\d):?(\d\d)/, '$1:$2')
  if (!offset || withoutEdgeOfDay(dateTime) === date) return { date: withoutEdgeOfDay(dateTime) }
  const instant = Date.parse(dateTime + offset)
  if (Number.isNaN(instant)) return { problem: 'does not exist: there is no such time zone' }
  return { date: withoutEdgeOfDay(localDateTimeAt(instant, timeZone)) }
}
