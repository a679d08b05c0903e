import { MINUTE_MS } from './durations.ts'
import { MINUTES_PER_DAY } from './time-profile.ts'

/** A date, or a date and time, on the site's own clock: `2027-06-30` or `2027-06-30T17:00`. */
export type LocalDate = string

export interface Validity {
  validFrom: LocalDate | null
  validTo: LocalDate | null
}

const LOCAL_DATE = /^(19|2\d)\d\d-\d\d-\d\d(T\d\d:\d\d)?$/

export const hasTime = (date: LocalDate): boolean => date.includes('T')
const asIfUtc = (date: LocalDate): number => Date.parse(hasTime(date) ? `${date}Z` : date)

export function isLocalDate(text: string): boolean {
  if (!LOCAL_DATE.test(text)) return false
  const ms = asIfUtc(text)
  // Date.parse rolls 31 February over into March, so the text must survive the round trip.
  return !Number.isNaN(ms) && new Date(ms).toISOString().startsWith(text)
}

/** The first wall-clock minute in which the record is valid. */
export function firstMinute(validFrom: LocalDate | null): number {
  return validFrom === null ? Number.NEGATIVE_INFINITY : asIfUtc(validFrom) / MINUTE_MS
}

/** The first wall-clock minute in which it no longer is. An end date includes that whole day. */
export function endMinute(validTo: LocalDate | null): number {
  if (validTo === null) return Number.POSITIVE_INFINITY
  return asIfUtc(validTo) / MINUTE_MS + (hasTime(validTo) ? 0 : MINUTES_PER_DAY)
}

/** A wall-clock minute, as `2027-06-30T17:00`. */
export function dateTimeOfMinute(minute: number): LocalDate {
  return new Date(minute * MINUTE_MS).toISOString().slice(0, 16)
}

export function endsAfterItStarts({ validFrom, validTo }: Validity): boolean {
  return firstMinute(validFrom) < endMinute(validTo)
}

/** `30/06/2027` or `30/06/2027 17:00`. */
export function formatLocalDate(date: LocalDate): string {
  const day = `${date.slice(8, 10)}/${date.slice(5, 7)}/${date.slice(0, 4)}`
  return hasTime(date) ? `${day} ${date.slice(11)}` : day
}

export function describeValidity({ validFrom, validTo }: Validity): string {
  if (validFrom && validTo) return `${formatLocalDate(validFrom)} to ${formatLocalDate(validTo)}`
  if (validFrom) return `From ${formatLocalDate(validFrom)}`
  return validTo ? `Until ${formatLocalDate(validTo)}` : 'No end date'
}

/** The time that both allow. */
export function overlapOf(a: Validity, b: Validity): Validity {
  return {
    validFrom: firstMinute(a.validFrom) >= firstMinute(b.validFrom) ? a.validFrom : b.validFrom,
    validTo: endMinute(a.validTo) <= endMinute(b.validTo) ? a.validTo : b.validTo,
  }
}
