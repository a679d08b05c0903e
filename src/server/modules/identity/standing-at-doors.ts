import type { Db } from '#platform/database/work.ts'
import { readDestinations, readMember } from './read-rights.ts'
import { type ClientTerms, type Standing, standingIn } from './rights.ts'

function withoutLockOut<Terms extends ClientTerms>(terms: Terms): Terms {
  return { ...terms, lockedOutForNonPayment: false, trialEndsAt: null }
}

/** A user's rights in a client as its doors see them, which no lock-out affects. Read across clients. */
export async function readStandingAtDoors(
  db: Db,
  userId: string,
  clientId: string,
  now: Date,
): Promise<Standing | 'deleted' | 'disabled' | 'no-access'> {
  const member = await readMember(db, userId)
  if (!member) return 'deleted'
  if (member.isDisabled) return 'disabled'
  const [destination] = await readDestinations(db, member, [clientId], now)
  const paidUp = { ...member, home: withoutLockOut(member.home) }
  return (destination && standingIn(paidUp, withoutLockOut(destination), now)) ?? 'no-access'
}
