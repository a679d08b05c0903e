import { formatLocalDate, type LocalDate } from './validity.ts'

export const DEFAULT_TIME_ZONE = 'Europe/London'

const formats = new Map<string, Intl.DateTimeFormat>()

function formatFor(timeZone: string): Intl.DateTimeFormat {
  let format = formats.get(timeZone)
  if (!format) {
    format = new Intl.DateTimeFormat('en-GB', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    })
    formats.set(timeZone, format)
  }
  return format
}

/** True for a named zone such as Europe/London. A bare offset would ignore summer time. */
export function isTimeZone(name: string): boolean {
  try {
    return /^[A-Z]/.test(new Intl.DateTimeFormat('en-GB', { timeZone: name }).resolvedOptions().timeZone)
  } catch {
    return false
  }
}

/** What a zone's clocks show at an instant, as `2027-06-30T17:00`. */
export function localDateTimeAt(instant: string | number, timeZone: string): LocalDate {
  const parts = formatFor(timeZone).formatToParts(new Date(instant))
  const part = (type: Intl.DateTimeFormatPartTypes): string =>
    parts.find((candidate) => candidate.type === type)?.value ?? ''
  return `${part('year')}-${part('month')}-${part('day')}T${part('hour')}:${part('minute')}`
}

/** The day alone, as `2027-06-30`. */
export function localDateAt(instant: string | number, timeZone: string): LocalDate {
  return localDateTimeAt(instant, timeZone).slice(0, 10)
}

/** DD/MM/YYYY HH:mm, in the zone of the site that the instant belongs to. */
export function formatInstant(instant: string, timeZone = DEFAULT_TIME_ZONE): string {
  return formatLocalDate(localDateTimeAt(instant, timeZone))
}
