import { eq } from 'drizzle-orm'
import type { WaysIn } from '#contracts/ways-in.ts'
import { endSessionsBegunWith, mustUseSignOn, type UserRow, users } from '#modules/identity/index.ts'
import { administer, lockOtherUser } from '#modules/users/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import type { Platform } from '#platform/platform.ts'
import { client } from '#schema/clients.ts'
import { signOnLink } from '#schema/sign-on.ts'
import { unlink } from './links.ts'
import { passkeysOf, presentPasskey, removePasskeys } from './passkeys.ts'
import { findOffered } from './providers.ts'

export async function readWaysIn(
  platform: Platform,
  { db, clientId }: ClientWork,
  userId: string,
): Promise<WaysIn> {
  const offered = await findOffered(db, eq(client.clientId, clientId))
  const domain = offered?.client.domain
  const [link = null] = await db
    .select({
      account: signOnLink.account,
      createdAt: signOnLink.createdAt,
      lastUsedAt: signOnLink.lastUsedAt,
    })
    .from(signOnLink)
    .where(eq(signOnLink.userId, userId))
  return {
    passkeys: (await passkeysOf(db, userId)).map((row) => presentPasskey(platform, row)),
    provider: domain
      ? { name: offered.provider.name, domain, isRequired: await mustUseSignOn(db, userId) }
      : null,
    link,
  }
}

export function unlinkOwn({ platform, actor }: WaitingContext): Promise<void> {
  const { userId, homeClientId: clientId } = actor
  return platform.transactions.acrossClients('session', async (work) => {
    if (await mustUseSignOn(work.db, userId)) {
      throw forbidden('Your organisation requires single sign-on. Ask an administrator to remove your link')
    }
    await work.withinClient(clientId, actor, async (home) => unlink(home, await users.lock(home, userId)))
    await endSessionsBegunWith(work, actor, { clientId, userId, method: 'single-sign-on' })
  })
}

/** Their sessions end too, as whoever had the way in may have begun any of them. */
export function takeFromUser(remove: (work: ClientWork, row: UserRow) => Promise<boolean | number>) {
  return (waiting: WaitingContext, { userId }: { userId: string }): Promise<void> =>
    administer(waiting, async (context) => {
      if (await remove(context, await lockOtherUser(context, userId))) context.signOut(userId)
    })
}

/** Whoever had the old password could have added any of them. */
export async function removeWaysIn(home: ClientWork, userId: string): Promise<void> {
  const row = await users.lock(home, userId)
  await removePasskeys(home, row)
  await unlink(home, row)
}
