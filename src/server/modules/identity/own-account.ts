import { eq } from 'drizzle-orm'
import type { CurrentUser } from '#contracts/authentication.ts'
import { invalid, only } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { client } from '#schema/clients.ts'
import { session, user } from '#schema/identity.ts'
import { hashNewPassword, isRightPassword } from './passwords.ts'
import { endOtherSessions, expiryOf } from './sessions.ts'
import { setPasswordHash } from './user-store.ts'

// A user's own row is in their own client, which need not be the one that they are browsing.

async function readOwnRows({ platform, actor }: WaitingContext) {
  const rows = await platform.transactions.readAcrossClients('session', (db) =>
    db
      .select()
      .from(session)
      .innerJoin(user, eq(user.userId, session.userId))
      .innerJoin(client, eq(client.clientId, session.workingClientId))
      .where(eq(session.sessionId, actor.sessionId)),
  )
  return only(rows)
}

export async function readCurrentUser(context: WaitingContext): Promise<CurrentUser> {
  const { actor, platform } = context
  const own = await readOwnRows(context)
  return {
    userId: actor.userId,
    username: own.user.username,
    displayName: actor.displayName,
    workingClientId: actor.clientId,
    browsingClient: { clientId: actor.clientId, name: own.client.name, isEngineer: own.client.isEngineer },
    permissions: [...actor.permissions],
    siteIds: actor.siteIds && [...actor.siteIds],
    actionRequired: actor.actionRequired,
    sideMenuExpanded: own.user.sideMenuExpanded,
    theme: own.user.theme,
    expiresAt: new Date(expiryOf(own.session, platform.config)).toISOString(),
  }
}

/** These change nothing but how the pages look to their owner, so they are neither audited nor versioned. */
export async function savePreferences(
  { platform, actor }: WaitingContext,
  preferences: Partial<Pick<CurrentUser, 'theme' | 'sideMenuExpanded'>>,
): Promise<void> {
  await platform.transactions.acrossClients('session', ({ db }) =>
    db.update(user).set(preferences).where(eq(user.userId, actor.userId)),
  )
}

export async function changePassword(
  context: WaitingContext,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<void> {
  const { platform, actor } = context
  const { user: account } = await readOwnRows(context)
  if (!(await isRightPassword(account.passwordHash, currentPassword))) {
    throw invalid('currentPassword', 'Current password is not right')
  }
  if (password === currentPassword)
    throw invalid('password', 'Choose a password that differs from your current one')

  const passwordHash = await hashNewPassword(password)
  await platform.transactions.acrossClients('session', async (work) => {
    await work.withinClient(account.clientId, actor, (home) =>
      setPasswordHash(home, actor.userId, passwordHash),
    )
    await endOtherSessions(work, actor)
  })
}
