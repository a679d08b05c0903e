import { eq } from 'drizzle-orm'
import type { PinRequest } from '#contracts/authentication.ts'
import type { SecondFactor } from '#domain/accounts/sign-in.ts'
import { isRightPassword, type UserRow, users } from '#modules/identity/index.ts'
import { DAY_MS, MINUTE_MS } from '#platform/clock.ts'
import { type ClientWork, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { unauthenticated } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { type Allowance, countAttempt } from '#platform/throttle.ts'
import { user } from '#schema/identity.ts'
import { countAgainst, refundAll, tryLater } from './allowances.ts'
import { stepOf } from './authenticator.ts'
import { asHolder } from './holder.ts'
import { tellOfRecovery, tellOfWrongPins } from './notices.ts'
import {
  countTryAtOneTimePin,
  masked,
  type PinRoute,
  sendOneTimePin,
  spendOneTimePin,
} from './one-time-pins.ts'
import { countRecoveryCodes, spendRecoveryCode } from './recovery-codes.ts'
import { tidyCode } from './short-codes.ts'

// Signing in, for someone who has given the right password.

const NOT_IN_TIME = 'PIN is not right, or has expired. Check it, or ask for a new one'

export const WRONG_PIN: Record<SecondFactor, string> = {
  pin: 'PIN is not right',
  email: NOT_IN_TIME,
  sms: NOT_IN_TIME,
  app: 'Code is not right, or has been used. Check it, or wait for the next',
}

function routeOf({ email, smsNumber }: UserRow, type: PinRoute['type']): PinRoute {
  const to = type === 'email' ? email : smsNumber
  if (!to)
    throw unauthenticated(
      'There is nowhere to send your PIN. Ask an administrator to clear your second factor',
    )
  return { use: 'sign-in', type, to }
}

export async function askForPin(
  { transactions }: Platform,
  row: UserRow,
  type: SecondFactor,
): Promise<PinRequest> {
  if (type === 'pin' || type === 'app') return { type, sentTo: null }
  const route = routeOf(row, type)
  await transactions.acrossClients('sign-in', (work) => sendOneTimePin(work, row, route))
  return { type, sentTo: masked(route) }
}

/** Only someone with the password can use these up, and a new password ends the day's wait along with their chances. */
function allowancesOf({ userId, passwordHash }: UserRow): Allowance[] {
  return [
    { key: `PIN guesses at ${userId}`, attempts: 10, windowMs: 15 * MINUTE_MS },
    { key: `PIN guesses at ${userId} with ${passwordHash}`, attempts: 30, windowMs: DAY_MS },
  ]
}

async function countGuess({ transactions }: Platform, row: UserRow): Promise<void> {
  const waitMs = await transactions.acrossClients('sign-in', async (work) => {
    const wait = await countAgainst(work, allowancesOf(row))
    if (wait === 0) await countTryAtOneTimePin(work, row.userId)
    else await warnOnceADay(work, row)
    return wait
  })
  if (waitMs > 0) throw tryLater('wrong PINs', waitMs)
}

async function warnOnceADay(work: OpenWork, row: UserRow): Promise<void> {
  if ((await countAttempt(work, { key: `PIN warning to ${row.userId}`, attempts: 1, windowMs: DAY_MS })) > 0)
    return
  await work.withinClient(row.clientId, SYSTEM, async (home) => {
    users.audit(home, row, 'wrong-pins')
    await tellOfWrongPins(home, row)
  })
}

/**
 * Counts a guess, and returns the step that judges it. That runs in the transaction which starts the session,
 * so a code is not used up by a sign-in that is then refused.
 */
export async function beginGuess(
  platform: Platform,
  account: UserRow,
  type: SecondFactor,
  pin: string,
): Promise<(work: OpenWork) => Promise<void>> {
  await countGuess(platform, account)
  const check = await prepareCheck(platform, account, type, pin)
  return async (work) => {
    if (!(await asHolder(work, account, check))) throw unauthenticated(WRONG_PIN[type])
    await refundAll(work, allowancesOf(account))
  }
}

/** Says whether a PIN is right, given the user's locked row, and uses it up if it works only once. */
type PinCheck = (home: ClientWork, row: UserRow) => Promise<boolean>

/** Does any hashing first, so that the check itself can run inside a transaction. */
async function prepareCheck(
  { secrets }: Platform,
  row: UserRow,
  type: SecondFactor,
  pin: string,
): Promise<PinCheck> {
  const secret = row.twoFactorSealed && secrets.open(row.twoFactorSealed)
  if (type === 'app')
    return async (home, locked) => secret !== null && acceptAppCode(home, locked, secret, pin)
  if (type !== 'pin') return (home) => spendOneTimePin(home, row.userId, routeOf(row, type), pin)
  const isRight = await isRightPassword(secret, tidyCode(pin))
  return async () => isRight
}

async function acceptAppCode(home: ClientWork, row: UserRow, key: string, code: string): Promise<boolean> {
  const { userId } = row
  const totpLastStep = stepOf(key, code, home.now, row.totpLastStep)
  if (totpLastStep !== undefined) {
    await home.db.update(user).set({ totpLastStep }).where(eq(user.userId, userId))
    return true
  }
  if (!(await spendRecoveryCode(home, userId, code))) return false
  users.audit(home, row, 'use-recovery-code')
  await tellOfRecovery(home, row, await countRecoveryCodes(home, userId))
  return true
}
