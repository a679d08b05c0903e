import {
  dateTimeOfMinute,
  endMinute,
  firstMinute,
  formatLocalDate,
  type LocalDate,
} from '../time/validity.ts'

export const LONGEST_DAYS = 7
const TOO_LONG = `An invitation can last at most ${LONGEST_DAYS} days`

/** When an invitation works, on its site's clock. The start is included, and so is the whole of an end that has no time. */
export interface Window {
  validFrom: LocalDate
  validTo: LocalDate
}

/** The same window with a time at each end. */
export function withTimes({ validFrom, validTo }: Window): Window {
  return {
    validFrom: dateTimeOfMinute(firstMinute(validFrom)),
    validTo: dateTimeOfMinute(endMinute(validTo)),
  }
}

/** What is wrong with its end. Days are counted on the site's clock, so a week fits even when the clocks go back. */
export function faultOfWindow({ validFrom, validTo }: Window): string | undefined {
  const latest = firstMinute(validFrom) + LONGEST_DAYS * 24 * 60
  if (endMinute(validTo) <= firstMinute(validFrom)) return 'It must end after it starts'
  if (endMinute(validTo) <= latest) return undefined
  return `${TOO_LONG}, so this one must end by ${formatLocalDate(shownEnd(dateTimeOfMinute(latest)))}`
}

const WEEKDAY = new Intl.DateTimeFormat('en-GB', { weekday: 'long', timeZone: 'UTC' })

/** `Tuesday 05/01/2027 08:00`. */
export function withWeekday(date: LocalDate): string {
  return `${WEEKDAY.format(Date.parse(date.slice(0, 10)))} ${formatLocalDate(date)}`
}

/** For showing an end. Midnight is 24:00 of the last day, or "until Wednesday" would seem to include Wednesday. */
export function shownEnd(validTo: LocalDate): LocalDate {
  return validTo.endsWith('T00:00')
    ? `${dateTimeOfMinute(firstMinute(validTo) - 1).slice(0, 10)}T24:00`
    : validTo
}

/** `Tuesday 05/01/2027 08:00 to 12:00`, for a window with times. */
export function describeWindow({ validFrom, validTo }: Window): string {
  const end = shownEnd(validTo)
  const isOneDay = validFrom.slice(0, 10) === end.slice(0, 10)
  return `${withWeekday(validFrom)} to ${isOneDay ? end.slice(11) : withWeekday(end)}`
}
