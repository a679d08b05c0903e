import { MINUTE_MS, SECOND_MS } from '#platform/clock.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { type Refused, tooMany } from '#platform/errors.ts'
import { type Allowance, countAttempt, refundAttempt } from '#platform/throttle.ts'

/** Counts against each in turn, as far as the first that is used up. Returns how long to wait: 0 to go ahead. */
export async function countAgainst(work: OpenWork, allowances: readonly Allowance[]): Promise<number> {
  for (const allowance of allowances) {
    const waitMs = await countAttempt(work, allowance)
    if (waitMs > 0) return waitMs
  }
  return 0
}

export async function refundAll(work: OpenWork, allowances: readonly Allowance[]): Promise<void> {
  for (const allowance of allowances) await refundAttempt(work, allowance)
}

/** Throw it after the transaction that counted, or the count is rolled back. */
export function tryLater(tooManyWhat: string, waitMs: number): Refused {
  const wait =
    waitMs > 2 * MINUTE_MS
      ? `${Math.ceil(waitMs / MINUTE_MS)} minutes`
      : `${Math.ceil(waitMs / SECOND_MS)} seconds`
  return tooMany(`Too many ${tooManyWhat}. Try again in ${wait}`, waitMs)
}
