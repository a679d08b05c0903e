import { GIVE_UP_DAYS } from '#contracts/webhooks.ts'
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#platform/clock.ts'

/** The schedule that Standard Webhooks suggests. It spans a little more than `GIVE_UP_DAYS`. */
const RETRY_AFTER_MS = [
  5 * SECOND_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
]
const JITTER = 0.1
const LONGEST_REST_MS = MINUTE_MS
const LONGEST_ASKED_MS = HOUR_MS

export const GIVE_UP_MS = GIVE_UP_DAYS * DAY_MS
/** After this many failed batches in a row, a receiver is sent one message at a time, with rests between. */
export const BATCHES_BEFORE_EASING = 3

/** How long a message waits after that many failures. Nothing, if it has had its last try. */
export function retryDelayMs(failures: number): number | undefined {
  const delayMs = RETRY_AFTER_MS[failures - 1]
  return delayMs && delayMs * (1 + JITTER * Math.random())
}

/** How long a whole webhook waits. */
export function restMs(failedBatches: number): number {
  if (failedBatches < BATCHES_BEFORE_EASING) return 0
  return Math.min(2 ** (failedBatches - BATCHES_BEFORE_EASING) * SECOND_MS, LONGEST_REST_MS)
}

/** A `Retry-After` header holds seconds or a date. */
export function askedToWaitMs(retryAfter: string | undefined, now: Date): number {
  if (!retryAfter) return 0
  const ms = /^\d+$/.test(retryAfter)
    ? Number(retryAfter) * SECOND_MS
    : Date.parse(retryAfter) - now.getTime()
  return ms > 0 ? Math.min(ms, LONGEST_ASKED_MS) : 0
}
