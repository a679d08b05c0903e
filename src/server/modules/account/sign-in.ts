import type { authenticationApi } from '#contracts/authentication.ts'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import {
  deliverSession,
  isRightPassword,
  LOGIN_FAILED,
  meetsStrength,
  startSession,
  users,
} from '#modules/identity/index.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import { sameText } from '#platform/database/columns.ts'
import { unauthenticated } from '#platform/errors.ts'
import type { PublicContext } from '#platform/http/handler.ts'
import type { Allowance } from '#platform/throttle.ts'
import { user } from '#schema/identity.ts'
import { countAgainst, refundAll, tryLater } from './allowances.ts'
import { asHolder, findHolder, type Holder } from './holder.ts'
import { askForPin, beginGuess } from './second-factor.ts'

type RequestToken = typeof authenticationApi.requestToken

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

/** An unknown user, a disabled one and a wrong password all get the same answer. */
async function checkPassword(
  { platform: { transactions }, address }: PublicContext,
  username: string,
  password: string,
): Promise<Holder> {
  const allowances = allowancesFor(username, address)
  const { waitMs, holder } = await transactions.acrossClients('sign-in', async (work) => ({
    waitMs: await countAgainst(work, allowances),
    holder: await findHolder(work.db, sameText(user.username, username)),
  }))
  if (waitMs > 0) throw tryLater('attempts to sign in', waitMs)

  const isRight = await isRightPassword(holder?.user.passwordHash, password)
  if (!isRight || !holder || holder.user.isDisabled) throw unauthenticated(LOGIN_FAILED)
  await transactions.acrossClients('sign-in', (work) => refundAll(work, allowances))
  return holder
}

export async function signIn(
  context: PublicContext,
  { username, password, pin }: ParsedInputOf<RequestToken>,
): Promise<OutputOf<RequestToken>> {
  const { platform } = context
  const { user: account, client } = await checkPassword(context, username, password)
  const type = account.twoFactorType
  if (type !== 'none' && !pin) return { pinRequired: await askForPin(platform, account, type) }

  const passSecondFactor = type !== 'none' && pin ? await beginGuess(platform, account, type, pin) : undefined
  // This is the only time that the password is at hand, to be held to a rule made since it was chosen.
  const isTooWeak = !(await meetsStrength(password, client.requiredPasswordStrength))

  const token = await platform.transactions.acrossClients('sign-in', async (work) => {
    await passSecondFactor?.(work)
    await asHolder(work, account, async (home, row) => {
      if (isTooWeak) await users.update(home, row, { forceChangePassword: true })
    })
    return startSession(work, account.userId, context)
  })
  return deliverSession(context, token)
}
