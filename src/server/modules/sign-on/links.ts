import { and, eq, type SQL } from 'drizzle-orm'
import { type UserRow, users } from '#modules/identity/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import { user } from '#schema/identity.ts'
import { signOnLink } from '#schema/sign-on.ts'
import { tellOfLostWayIn, tellOfNewWayIn } from './notices.ts'
import type { ProvedIdentity } from './open-id/code-flow.ts'

export const ALREADY_LINKED = 'Your account is already linked. Remove that link first'

export function isLinkOf({ issuer, subject }: Pick<ProvedIdentity, 'issuer' | 'subject'>): SQL | undefined {
  return and(eq(signOnLink.issuer, issuer), eq(signOnLink.subject, subject))
}

export async function link(home: ClientWork, row: UserRow, identity: ProvedIdentity): Promise<void> {
  const { db, clientId, now } = home
  const { userId } = row
  const added = await db
    .insert(signOnLink)
    .values({ userId, clientId, ...identity, createdAt: now })
    .onConflictDoNothing()
    .returning()
  if (added.length === 0) {
    const hasOne = (await db.$count(signOnLink, eq(signOnLink.userId, userId))) > 0
    throw conflict(hasOne ? ALREADY_LINKED : `${identity.account} is already linked to another Lintel user`)
  }
  users.audit(home, row, 'link-sign-on', { after: { ...identity } })
  await tellOfNewWayIn(home, row, `single sign-on, as ${identity.account}`)
}

/** Returns whether there was one. */
export async function unlink(home: ClientWork, row: UserRow): Promise<boolean> {
  const [removed] = await home.db.delete(signOnLink).where(eq(signOnLink.userId, row.userId)).returning()
  if (!removed) return false
  const { issuer, subject, account } = removed
  users.audit(home, row, 'unlink-sign-on', { before: { issuer, subject, account } })
  await tellOfLostWayIn(home, row, `single sign-on, as ${account}`)
  return true
}

export async function unlinkEveryone(work: ClientWork): Promise<void> {
  const linked = await work.db
    .select({ row: user })
    .from(signOnLink)
    .innerJoin(user, eq(user.userId, signOnLink.userId))
  for (const { row } of linked) await unlink(work, row)
}
