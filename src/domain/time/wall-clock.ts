import { Temporal } from 'temporal-polyfill'
import { MINUTE_MS } from './durations.ts'

/** Minutes since 1970-01-01 00:00 as a clock on the site's wall would count them. */
export type WallMinute = number

/** A stretch of time between two clock changes. */
interface OffsetSpan {
  fromMs: number
  untilMs: number
  offsetMs: number
  /** The last minute the wall clock showed before this span began. */
  previousMinute: WallMinute
}

/**
 * Converts instants to one zone's wall-clock time. Asking the zone database costs far more than
 * deciding a read, so the answer is kept for as long as the offset holds.
 */
export class WallClock {
  readonly timeZone: string
  #span: OffsetSpan = { fromMs: 0, untilMs: 0, offsetMs: 0, previousMinute: 0 }

  constructor(timeZone: string) {
    this.timeZone = timeZone
  }

  minuteAt(epochMs: number): WallMinute {
    return Math.floor((epochMs + this.#spanAt(epochMs).offsetMs) / MINUTE_MS)
  }

  /**
   * The latest minute the clock has shown so far. It stands still through the hour that repeats in
   * autumn, so that a fob which ended in that hour does not come back to life.
   */
  furthestMinuteAt(epochMs: number): WallMinute {
    return Math.max(this.minuteAt(epochMs), this.#spanAt(epochMs).previousMinute)
  }

  #spanAt(epochMs: number): OffsetSpan {
    if (epochMs < this.#span.fromMs || epochMs >= this.#span.untilMs) {
      this.#span = findSpan(this.timeZone, epochMs)
    }
    return this.#span
  }
}

function findSpan(timeZone: string, epochMs: number): OffsetSpan {
  const moment = Temporal.Instant.fromEpochMilliseconds(Math.floor(epochMs)).toZonedDateTimeISO(timeZone)
  const start = moment.add({ nanoseconds: 1 }).getTimeZoneTransition('previous')
  const before = start?.subtract({ milliseconds: 1 })
  return {
    fromMs: start?.epochMilliseconds ?? Number.NEGATIVE_INFINITY,
    untilMs: moment.getTimeZoneTransition('next')?.epochMilliseconds ?? Number.POSITIVE_INFINITY,
    offsetMs: offsetMsOf(moment),
    previousMinute: before
      ? Math.floor((before.epochMilliseconds + offsetMsOf(before)) / MINUTE_MS)
      : Number.NEGATIVE_INFINITY,
  }
}

function offsetMsOf(moment: Temporal.ZonedDateTime): number {
  return moment.offsetNanoseconds / 1e6
}

/** The instant at which a zone's clocks show `2027-06-30T17:00`; the first, if they show it twice. */
export function instantOf(localDateTime: string, timeZone: string): string {
  const zoned = Temporal.PlainDateTime.from(localDateTime).toZonedDateTime(timeZone)
  return new Date(zoned.epochMilliseconds).toISOString()
}
