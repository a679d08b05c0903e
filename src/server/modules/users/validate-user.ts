import { eq, type SQL } from 'drizzle-orm'
import type { Verdict } from '#contracts/core/fields.ts'
import { EMAIL_IN_USE, USERNAME_IN_USE } from '#modules/identity/index.ts'
import { sameText } from '#platform/database/columns.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { user } from '#schema/identity.ts'

/** Only a user whom the caller can see is let off, or the answer would tell whose id goes with whose name. */
async function verdictAcrossClients(
  { platform, actor }: WaitingContext,
  clash: SQL,
  userId: string | undefined,
  message: string,
): Promise<Verdict> {
  const holders = await platform.transactions.readAcrossClients('uniqueness', (db) =>
    db.select({ userId: user.userId, clientId: user.clientId }).from(user).where(clash),
  )
  const isInSight = (holder: (typeof holders)[number]): boolean =>
    holder.userId === actor.userId ||
    (holder.clientId === actor.clientId && actor.permissions.has('USER_READ'))
  const isFree = holders.every((holder) => holder.userId === userId && isInSight(holder))
  return { valid: isFree, message: isFree ? null : message }
}

export function validateUsername(
  context: WaitingContext,
  { username, userId }: { username: string; userId?: string | undefined },
): Promise<Verdict> {
  return verdictAcrossClients(context, sameText(user.username, username), userId, USERNAME_IN_USE)
}

export function validateEmail(
  context: WaitingContext,
  { email, userId }: { email: string; userId?: string | undefined },
): Promise<Verdict> {
  return verdictAcrossClients(context, eq(user.email, email), userId, EMAIL_IN_USE)
}
