import { eq, sql } from 'drizzle-orm'
import { MINUTE_MS } from '#platform/clock.ts'
import { preparedQuery } from '#platform/database/prepared.ts'
import type { Db } from '#platform/database/work.ts'
import type { Identity } from '#platform/http/actor.ts'
import { hashToken } from '#platform/secrets.ts'
import { client } from '#schema/clients.ts'
import { session, user } from '#schema/identity.ts'
import { MEMBER, readDestinations, STAYS_SIGNED_IN } from './read-rights.ts'
import { MUST_USE_SIGN_ON } from './required-sign-on.ts'
import { type Member, type Standing, standingAtHome, standingIn } from './rights.ts'
import { expiryOf } from './sessions.ts'

const sessionByToken = preparedQuery('session_by_token', (db) =>
  db
    .select({
      sessionId: session.sessionId,
      createdAt: session.createdAt,
      lastActiveAt: session.lastActiveAt,
      workingClientId: session.workingClientId,
      staysSignedIn: STAYS_SIGNED_IN,
      lacksSignOn: sql<boolean>`${session.method} <> 'single-sign-on' and ${MUST_USE_SIGN_ON}`,
      ...MEMBER,
    })
    .from(session)
    .innerJoin(user, eq(user.userId, session.userId))
    .innerJoin(client, eq(client.clientId, session.clientId))
    .where(eq(session.tokenHash, sql.placeholder('tokenHash'))),
)

/** Reads the session and its rights afresh on every request, so that a removal takes effect at once. */
export const authenticate: Identity['authenticate'] = (
  { transactions, clock, config },
  token,
  { isActivity },
) =>
  transactions.readAcrossClients('session', async (db) => {
    const [found] = await sessionByToken(db).execute({ tokenHash: hashToken(token) })
    const now = clock.now()
    if (!found || expiryOf(found, config) <= now.getTime()) return undefined

    const isThisSession = eq(session.sessionId, found.sessionId)
    const standing = await standingOf(db, found, found.workingClientId, now)
    if (!standing) {
      // It must not come back to life if the right is given again, nor carry on in some other client.
      await db.delete(session).where(isThisSession)
      return undefined
    }
    // Once a minute is exact enough for an idle limit, and spares most requests a commit.
    if (isActivity && now.getTime() - Date.parse(found.lastActiveAt) >= MINUTE_MS) {
      await db.update(session).set({ lastActiveAt: now.toISOString() }).where(isThisSession)
    }
    const actionRequired = standing.actionRequired ?? (found.lacksSignOn ? 'single-sign-on' : null)
    return { ...standing, actionRequired, sessionId: found.sessionId }
  })

async function standingOf(
  db: Db,
  member: Member,
  clientId: string,
  now: Date,
): Promise<Standing | undefined> {
  if (clientId === member.home.clientId) return standingAtHome(member, now)
  const [destination] = await readDestinations(db, member, [clientId], now)
  return destination && standingIn(member, destination, now)
}
