import type { Span } from '#domain/reports/periods.ts'
import { addDays } from '#domain/time/days.ts'
import { formatInstant, localDateTimeAt } from '#domain/time/time-zones.ts'
import { instantOf } from '#domain/time/wall-clock.ts'
import { addMs, DAY_MS, HOUR_MS } from '#platform/clock.ts'

interface TimeBars {
  unit: 'hour' | 'day' | 'week'
  bars: { from: string; label: string }[]
}

const MOST_HOURS = 50
const MOST_DAYS = 63

/** The bars of a period's chart, on a zone's clock. */
export function timeBarsOf({ from, to }: Span, timeZone: string): TimeBars {
  const lengthMs = Date.parse(to) - Date.parse(from)
  const local = localDateTimeAt(from, timeZone)
  const bars: TimeBars['bars'] = []
  if (lengthMs <= MOST_HOURS * HOUR_MS) {
    const intoHourMs = Number(local.slice(14)) * 60_000 + (Date.parse(from) % 60_000)
    for (let at = addMs(from, -intoHourMs); at < to; at = addMs(at, HOUR_MS))
      bars.push({ from: at, label: formatInstant(at, timeZone).slice(11) })
    return { unit: 'hour', bars }
  }
  const days = lengthMs <= MOST_DAYS * DAY_MS ? 1 : 7
  for (let date = local.slice(0, 10); instantOf(date, timeZone) < to; date = addDays(date, days))
    bars.push({ from: instantOf(date, timeZone), label: `${date.slice(8)}/${date.slice(5, 7)}` })
  return { unit: days === 1 ? 'day' : 'week', bars }
}
