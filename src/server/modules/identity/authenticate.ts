import { eq, sql } from 'drizzle-orm'
import type { Permission } from '#contracts/permissions.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import { preparedQuery } from '#platform/database/prepared.ts'
import type { Authenticate } from '#platform/http/actor.ts'
import { hashToken } from '#platform/secrets.ts'
import { client } from '#schema/clients.ts'
import { role, session, user, userRole, userSiteLimit } from '#schema/identity.ts'
import { permissionsOf } from './roles.ts'
import { expiryOf } from './sessions.ts'

const OWN_ROLES = sql`${userRole} join ${role} using (role_id) where ${userRole.userId} = ${user.userId}`

const sessionByToken = preparedQuery('session_by_token', (db) =>
  db
    .select({
      sessionId: session.sessionId,
      createdAt: session.createdAt,
      lastActiveAt: session.lastActiveAt,
      workingClientId: session.workingClientId,
      homeClientId: session.clientId,
      userId: user.userId,
      displayName: user.displayName,
      forceChangePassword: user.forceChangePassword,
      isProvider: client.isProvider,
      isAdministrator: sql<boolean>`exists (select from ${OWN_ROLES} and ${role.isAdministrator})`,
      named: sql<Permission[]>`array(select unnest(${role.permissions}) from ${OWN_ROLES})`,
      siteIds: sql<string[] | null>`(
        select array_agg(${userSiteLimit.siteId}) from ${userSiteLimit} where ${userSiteLimit.userId} = ${user.userId})`,
    })
    .from(session)
    .innerJoin(user, eq(user.userId, session.userId))
    .innerJoin(client, eq(client.clientId, session.clientId))
    .where(eq(session.tokenHash, sql.placeholder('tokenHash'))),
)

/** Reads the session and its rights afresh on every request, so that a removal takes effect at once. */
export const authenticate: Authenticate = ({ transactions, clock, config }, token, { isActivity }) =>
  transactions.readAcrossClients('session', async (db) => {
    const [found] = await sessionByToken(db).execute({ tokenHash: hashToken(token) })
    const now = clock.now()
    if (!found || expiryOf(found, config) <= now.getTime()) return undefined

    const permissions = permissionsOf(found)
    if (found.workingClientId !== found.homeClientId && !permissions.has('KMSUSER_USER')) return undefined

    // Once a minute is exact enough for an idle limit, and spares most requests a commit.
    if (isActivity && now.getTime() - Date.parse(found.lastActiveAt) >= MINUTE_MS) {
      await db
        .update(session)
        .set({ lastActiveAt: now.toISOString() })
        .where(eq(session.sessionId, found.sessionId))
    }
    return {
      userId: found.userId,
      sessionId: found.sessionId,
      displayName: found.displayName,
      clientId: found.workingClientId,
      siteIds: found.siteIds,
      permissions,
      actionRequired: found.forceChangePassword ? 'change-password' : null,
    }
  })
