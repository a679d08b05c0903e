import { eq } from 'drizzle-orm'
import {
  atHome,
  endSessions,
  hashNewPassword,
  isRightPassword,
  setPasswordHash,
} from '#modules/identity/index.ts'
import { invalid, only } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'

export async function changePassword(
  context: WaitingContext,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<void> {
  const { platform, actor } = context
  const own = only(
    await atHome(context, ({ db }) =>
      db
        .select()
        .from(user)
        .innerJoin(client, eq(client.clientId, user.clientId))
        .where(eq(user.userId, actor.userId)),
    ),
  )
  if (!(await isRightPassword(own.user.passwordHash, currentPassword))) {
    throw invalid('currentPassword', 'Current password is not right')
  }
  if (password === currentPassword)
    throw invalid('password', 'Choose a password that differs from your current one')

  const passwordHash = await hashNewPassword(password, own.client.requiredPasswordStrength)
  await platform.transactions.acrossClients('session', async (work) => {
    await work.withinClient(actor.homeClientId, actor, (home) =>
      setPasswordHash(home, actor.userId, passwordHash),
    )
    await endSessions(work, actor.userId, actor.sessionId)
  })
}
