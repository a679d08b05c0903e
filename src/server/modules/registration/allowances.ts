import pluralize from 'pluralize'
import { MINUTE_MS } from '#platform/clock.ts'
import { tooMany } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { type Allowance, countAttempt } from '#platform/throttle.ts'

/** In a transaction of its own, so that an attempt counts even if it then fails. */
export async function spendAllowance(
  { transactions }: Platform,
  allowance: Allowance,
  what: string,
): Promise<void> {
  const waitMs = await transactions.acrossClients('registration', (work) => countAttempt(work, allowance))
  if (waitMs === 0) return
  throw tooMany(
    `Too many ${what}. Try again in ${pluralize('minute', Math.ceil(waitMs / MINUTE_MS), true)}`,
    waitMs,
  )
}
