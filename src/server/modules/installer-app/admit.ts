import { eq } from 'drizzle-orm'
import { WHO_CAN_ALLOW_IT } from '#contracts/installer-app.ts'
import { actorIn, atHome } from '#modules/identity/index.ts'
import { readTerritory, type Territory } from '#modules/maintenance/index.ts'
import { forbidden, only } from '#platform/errors.ts'
import { type Actor, requirePermission } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'

interface Installer extends Territory {
  home: Actor
  homeName: string
}

/** The user as they stand in their own client, from which all their others are in view. */
export async function admitInstaller(context: WaitingContext): Promise<Installer> {
  const { platform, actor } = context
  const { isAllowed, homeName } = only(
    await atHome(context, ({ db }) =>
      db
        .select({ isAllowed: user.allowInstallerApp, homeName: client.name })
        .from(user)
        .innerJoin(client, eq(client.clientId, user.clientId))
        .where(eq(user.userId, actor.userId)),
    ),
  )
  if (!isAllowed) throw forbidden(`You are not allowed the installer's app. ${WHO_CAN_ALLOW_IT}`)

  const home = await actorIn(platform, actor, actor.homeClientId)
  requirePermission(home, 'AREA_READ')
  requirePermission(home, 'CONTROLLER_READ')
  return { home, homeName, ...(await readTerritory({ ...context, actor: home })) }
}
