import { sql } from 'drizzle-orm'
import { isRightPassword, LOGIN_FAILED, startSession } from '#modules/identity/index.ts'
import { MINUTE_MS, SECOND_MS } from '#platform/clock.ts'
import { tooMany, unauthenticated } from '#platform/errors.ts'
import type { PublicContext } from '#platform/http/handler.ts'
import { type Allowance, countAttempt, refundAttempt } from '#platform/throttle.ts'
import { user } from '#schema/identity.ts'

/**
 * Narrowest first. One address uses up its own allowance long before the account's, and the
 * account's is back within a minute, so guessing cannot keep its owner out for long.
 */
function allowancesFor(username: string, address: string): Allowance[] {
  const account = username.toLowerCase()
  return [
    { key: `sign-in ${address} as ${account}`, attempts: 10, windowMs: 5 * MINUTE_MS },
    { key: `sign-in ${address}`, attempts: 100, windowMs: 5 * MINUTE_MS },
    { key: `sign-in as ${account}`, attempts: 30, windowMs: MINUTE_MS },
  ]
}

/** Returns the new session's token. An unknown user and a wrong password get the same answer. */
export async function signIn(
  { platform: { transactions }, address, userAgent }: PublicContext,
  { username, password }: { username: string; password: string },
): Promise<string> {
  const allowances = allowancesFor(username, address)
  const { waitMs, account } = await transactions.acrossClients('sign-in', async (work) => {
    for (const allowance of allowances) {
      const waitMs = await countAttempt(work, allowance)
      if (waitMs > 0) return { waitMs }
    }
    const [account] = await work.db
      .select()
      .from(user)
      .where(sql`lower(${user.username}) = lower(${username})`)
    return { account }
  })
  if (waitMs)
    throw tooMany(`Too many attempts to sign in. Try again in ${Math.ceil(waitMs / SECOND_MS)} seconds`)

  const isRight = await isRightPassword(account?.passwordHash, password)
  if (!isRight || !account) throw unauthenticated(LOGIN_FAILED)

  return transactions.acrossClients('sign-in', async (work) => {
    for (const allowance of allowances) await refundAttempt(work, allowance)
    return startSession(work, account.userId, { address, userAgent })
  })
}
