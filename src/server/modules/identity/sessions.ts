import { and, eq, lt, ne, or } from 'drizzle-orm'
import { addMs, MINUTE_MS } from '#platform/clock.ts'
import type { Config } from '#platform/config.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { Exchange } from '#platform/http/handler.ts'
import { job } from '#platform/jobs/job.ts'
import { rightsChanged } from '#platform/live/signals.ts'
import { hashToken, randomToken } from '#platform/secrets.ts'
import { session, user } from '#schema/identity.ts'

type SessionTimes = Pick<typeof session.$inferSelect, 'createdAt' | 'lastActiveAt'>

/** The earlier of the idle limit and the absolute one. */
export function expiryOf({ createdAt, lastActiveAt }: SessionTimes, config: Config): number {
  return Math.min(
    Date.parse(lastActiveAt) + config.sessionIdleMinutes * MINUTE_MS,
    Date.parse(createdAt) + config.sessionMaxMinutes * MINUTE_MS,
  )
}

/** Returns the session's token. The entry goes in the audit log of the client that is being browsed. */
export async function startSession(work: OpenWork, userId: string): Promise<string> {
  const { db, now } = work
  const { clientId, workingClientId, displayName, username } = only(
    await db.select().from(user).where(eq(user.userId, userId)),
  )
  const token = randomToken()
  await db.insert(session).values({
    tokenHash: hashToken(token),
    userId,
    clientId,
    workingClientId,
    createdAt: now,
    lastActiveAt: now,
  })
  await work.withinClient(workingClientId, { userId, displayName }, async (inside) => {
    inside.audit({ entity: 'user', action: 'sign-in', recordId: userId, label: username })
  })
  return token
}

/** A browser gets a cookie that scripts cannot read. A program gets the token. */
export function deliverSession(exchange: Exchange, token: string): { token?: string } {
  if (!exchange.isWebsite) return { token }
  exchange.setSessionCookie(token)
  return {}
}

export async function endSession(work: OpenWork, { sessionId, userId }: Actor): Promise<void> {
  await work.db.delete(session).where(eq(session.sessionId, sessionId))
  work.signal(rightsChanged, { userId })
}

export async function endOtherSessions(work: OpenWork, { sessionId, userId }: Actor): Promise<void> {
  await work.db.delete(session).where(and(eq(session.userId, userId), ne(session.sessionId, sessionId)))
  work.signal(rightsChanged, { userId })
}

export const purgeSessions = job({
  name: 'purge-sessions',
  cron: '11 * * * *',
  run: ({ transactions, config }) =>
    transactions.acrossClients('scheduled-job', async ({ db, now }) => {
      const isIdle = lt(session.lastActiveAt, addMs(now, -config.sessionIdleMinutes * MINUTE_MS))
      const isOld = lt(session.createdAt, addMs(now, -config.sessionMaxMinutes * MINUTE_MS))
      await db.delete(session).where(or(isIdle, isOld))
    }),
})
