import {
  dateTimeOfMinute,
  endMinute,
  firstMinute,
  formatLocalDate,
  hasTime,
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

/** For showing an end. One at midnight is its last day, with no time, or it would seem to include the next. */
export function shownEnd(validTo: LocalDate): LocalDate {
  return validTo.endsWith('T00:00') ? dateTimeOfMinute(firstMinute(validTo) - 1).slice(0, 10) : validTo
}

/** To follow "until": `Tuesday 05/01/2027 12:00`, or `the end of Tuesday 05/01/2027`. */
export function describeEnd(validTo: LocalDate): string {
  const end = shownEnd(validTo)
  return hasTime(end) ? withWeekday(end) : `the end of ${withWeekday(end)}`
}

/** `Tuesday 05/01/2027 08:00 to 12:00`, for a window with times. */
export function describeWindow({ validFrom, validTo }: Window): string {
  const end = shownEnd(validTo)
  if (validFrom.slice(0, 10) !== end.slice(0, 10)) return `${withWeekday(validFrom)} to ${describeEnd(end)}`
  return `${withWeekday(validFrom)} to ${hasTime(end) ? end.slice(11) : 'the end of that day'}`
}
