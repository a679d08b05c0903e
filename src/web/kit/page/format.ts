import { DEFAULT_TIME_ZONE, localDateTimeAt } from '#domain/time/time-zones.ts'

export { formatInstant } from '#domain/time/time-zones.ts'
export { amountOf as countOf, capitalise } from '#domain/words.ts'

/** H:mm:ss A, for a time that stands without its date. */
export function formatTime(instant: string, timeZone = DEFAULT_TIME_ZONE): string {
  const time = localDateTimeAt(instant, timeZone).slice(11)
  const hour = Number(time.slice(0, 2))
  const seconds = String(new Date(instant).getUTCSeconds()).padStart(2, '0')
  return `${hour}${time.slice(2)}:${seconds} ${hour < 12 ? 'AM' : 'PM'}`
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en-GB')
}

/** "A, B and C", or with `disjunction` "A, B or C". */
export function listOf(words: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(words)
}

/** As `2027-06-30`, for where there is no site to take a time zone from. */
export function today(): string {
  return localDateTimeAt(Date.now(), DEFAULT_TIME_ZONE).slice(0, 10)
}
