import { randomInt } from 'node:crypto'
import { and, eq, gt } from 'drizzle-orm'
import { ONE_TIME_PIN_MINUTES } from '#contracts/account.ts'
import { type UserRow, withdrawCodes } from '#modules/identity/index.ts'
import { sendMail, sendSms } from '#modules/messages/index.ts'
import { addMs, MINUTE_MS } from '#platform/clock.ts'
import { type OpenWork, SYSTEM, type Work } from '#platform/database/work.ts'
import { countAttempt } from '#platform/throttle.ts'
import { userCode } from '#schema/identity.ts'
import { tryLater } from './allowances.ts'
import { isCodeOf, keyedHash, tidyCode } from './short-codes.ts'

const LASTS_MS = ONE_TIME_PIN_MINUTES * MINUTE_MS
const TRIES = 5

/** A PIN is good only for the use and the address that it was sent for. */
export interface PinRoute {
  use: 'sign-in' | 'set-up'
  type: 'email' | 'sms'
  to: string
}

const USES = { 'sign-in': 'to sign in to Lintel', 'set-up': 'to set up two-factor sign-in to Lintel' }

function hashOf(work: Work, userId: string, { use, to }: PinRoute, pin: string): string {
  return keyedHash(work, userId, use, to, tidyCode(pin))
}

/** It replaces any that was sent before. */
export async function sendOneTimePin(work: OpenWork, row: UserRow, route: PinRoute): Promise<void> {
  const { userId, clientId } = row
  const waitMs = await countAttempt(work, {
    key: `PINs for ${userId}`,
    attempts: 6,
    windowMs: 15 * MINUTE_MS,
  })
  if (waitMs > 0) throw tryLater('PINs have been sent', waitMs)

  const pin = String(randomInt(1_000_000)).padStart(6, '0')
  const expiresAt = addMs(work.now, LASTS_MS)
  const envelope = { to: route.to, subject: 'Your Lintel one-time PIN', userId, expiresAt }
  const offer = `${pin} is your PIN ${USES[route.use]}. It works once, for ${ONE_TIME_PIN_MINUTES} minutes.`

  await work.withinClient(clientId, SYSTEM, async (home) => {
    await withdrawCodes(home, userId, 'one-time-pin')
    await home.db.insert(userCode).values({
      codeHash: hashOf(home, userId, route, pin),
      userId,
      clientId,
      purpose: 'one-time-pin',
      createdAt: home.now,
      expiresAt,
    })
    if (route.type === 'sms') return sendSms(home, { ...envelope, text: `${offer} Never share it.` })
    const warning = 'Never share it. If you did not ask for it, someone may know your password: change it.'
    return sendMail(home, { ...envelope, paragraphs: [offer, warning] })
  })
}

/** Call it in a transaction before the one that judges the guess. A PIN that has had its tries is withdrawn. */
export async function countTryAtOneTimePin(work: OpenWork, userId: string): Promise<void> {
  for (const { codeHash } of await work.db.select().from(userCode).where(isCodeOf(userId, 'one-time-pin'))) {
    const waitMs = await countAttempt(work, { key: `PIN ${codeHash}`, attempts: TRIES, windowMs: LASTS_MS })
    if (waitMs > 0) await withdrawCodes(work, userId, 'one-time-pin')
  }
}

export async function spendOneTimePin(
  work: Work,
  userId: string,
  route: PinRoute,
  pin: string,
): Promise<boolean> {
  const spent = await work.db
    .delete(userCode)
    .where(and(eq(userCode.codeHash, hashOf(work, userId, route, pin)), gt(userCode.expiresAt, work.now)))
    .returning()
  return spent.length > 0
}

/** Enough for its owner to know where to look. */
export function masked({ type, to }: PinRoute): string {
  return type === 'sms' ? `the number ending ${to.slice(-3)}` : to.replace(/^(.).*@/, '$1•••@')
}
