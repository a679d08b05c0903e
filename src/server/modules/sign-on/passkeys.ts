import { and, eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Passkey, passkeyApi } from '#contracts/ways-in.ts'
import { atHome, endSessionsBegunWith, type UserRow, users } from '#modules/identity/index.ts'
import type { ClientWork, Db } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import type { Platform } from '#platform/platform.ts'
import { passkey } from '#schema/sign-on.ts'
import { tellOfLostWayIn } from './notices.ts'
import { relyingPartyAt } from './relying-party.ts'

export type PasskeyRow = typeof passkey.$inferSelect

export function passkeysOf(db: Db, userId: string): Promise<PasskeyRow[]> {
  return db
    .select()
    .from(passkey)
    .where(eq(passkey.userId, userId))
    .orderBy(passkey.createdAt, passkey.passkeyId)
}

export function presentPasskey(platform: Platform, row: PasskeyRow): Passkey {
  const { passkeyId, name, isSynced, createdAt, lastUsedAt } = row
  const worksHere = row.relyingParty === relyingPartyAt(platform.publicUrl())?.id
  return { passkeyId, name, isSynced, worksHere, createdAt, lastUsedAt }
}

/** One of a user's, or all of them. Returns how many went. */
export async function removePasskeys(home: ClientWork, row: UserRow, passkeyId?: string): Promise<number> {
  const removed = await home.db
    .delete(passkey)
    .where(and(eq(passkey.userId, row.userId), passkeyId ? eq(passkey.passkeyId, passkeyId) : undefined))
    .returning()
  for (const { name } of removed) users.audit(home, row, 'remove-passkey', { before: { passkey: name } })
  const [first] = removed
  if (first)
    await tellOfLostWayIn(home, row, passkeyId ? `the passkey “${first.name}”` : 'any of your passkeys')
  return removed.length
}

export function renamePasskey(
  context: WaitingContext,
  { passkeyId, name }: ParsedInputOf<typeof passkeyApi.rename>,
): Promise<Passkey> {
  return atHome(context, async (home) => {
    const row = await users.lock(home, context.actor.userId)
    const before = (await passkeysOf(home.db, row.userId)).find((held) => held.passkeyId === passkeyId)
    if (!before) throw notFound('passkey')
    await home.db.update(passkey).set({ name }).where(eq(passkey.passkeyId, passkeyId))
    users.audit(home, row, 'rename-passkey', { before: { passkey: before.name }, after: { passkey: name } })
    return presentPasskey(context.platform, { ...before, name })
  })
}

export function removeOwnPasskey(
  { platform, actor }: WaitingContext,
  { passkeyId }: { passkeyId: string },
): Promise<void> {
  const { userId, homeClientId: clientId } = actor
  return platform.transactions.acrossClients('session', async (work) => {
    const count = await work.withinClient(clientId, actor, async (home) =>
      removePasskeys(home, await users.lock(home, userId), passkeyId),
    )
    if (count === 0) throw notFound('passkey')
    await endSessionsBegunWith(work, actor, { clientId, userId, method: 'passkey', passkeyId })
  })
}
