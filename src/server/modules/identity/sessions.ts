import { and, eq, inArray, lt, ne, not, or } from 'drizzle-orm'
import type { SignInMethod } from '#domain/accounts/sign-in.ts'
import { addMs, DAY_MS, MINUTE_MS } from '#platform/clock.ts'
import type { Config } from '#platform/config.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { only, unauthenticated } from '#platform/errors.ts'
import { type Actor, isShutOut, lockedOut } from '#platform/http/actor.ts'
import type { Exchange } from '#platform/http/handler.ts'
import { job } from '#platform/jobs/job.ts'
import { hashToken, randomToken } from '#platform/secrets.ts'
import { session, user } from '#schema/identity.ts'
import { readStandings, STAYS_SIGNED_IN } from './read-rights.ts'
import { refuseOtherWaysIn } from './required-sign-on.ts'

export const LOGIN_FAILED = 'Login failed, please contact support'

/** A wall display's session ends only if it has been switched off for this long. */
const ABANDONED_MS = 400 * DAY_MS
const USER_AGENT_LENGTH = 300

interface SessionTimes {
  createdAt: string
  lastActiveAt: string
  staysSignedIn: boolean
}

/** What a session was begun with. */
interface Proof {
  method: SignInMethod
  passkeyId?: string
}

const METHOD_LABELS = { passkey: 'A passkey', 'single-sign-on': 'Single sign-on' }

/** The earlier of the idle limit and the absolute one. */
export function expiryOf({ createdAt, lastActiveAt, staysSignedIn }: SessionTimes, config: Config): number {
  if (staysSignedIn) return Date.parse(lastActiveAt) + ABANDONED_MS
  return Math.min(
    Date.parse(lastActiveAt) + config.sessionIdleMinutes * MINUTE_MS,
    Date.parse(createdAt) + config.sessionMaxMinutes * MINUTE_MS,
  )
}

/**
 * Returns the session's token. It starts in the client that the user last browsed, or at home if that is now closed
 * to them, and the entry goes in that client's audit log.
 */
export async function startSession(
  work: OpenWork,
  userId: string,
  from?: Pick<Exchange, 'address' | 'userAgent'>,
  { method, passkeyId }: Proof = { method: 'password' },
): Promise<string> {
  const { db, now } = work
  const account = only(
    await db.update(user).set({ lastSignInAt: now }).where(eq(user.userId, userId)).returning(),
  )
  const standings = await readStandings(
    db,
    userId,
    [account.workingClientId, account.clientId],
    new Date(now),
  )
  const standing = standings.get(account.workingClientId) ?? standings.get(account.clientId)
  if (!standing) throw unauthenticated(LOGIN_FAILED)
  if (isShutOut(standing)) throw lockedOut(standing.lockOut)
  if (method !== 'single-sign-on') await refuseOtherWaysIn(db, userId)

  const token = randomToken()
  await db.insert(session).values({
    tokenHash: hashToken(token),
    userId,
    clientId: account.clientId,
    workingClientId: standing.clientId,
    createdAt: now,
    lastActiveAt: now,
    address: from?.address,
    userAgent: from?.userAgent?.slice(0, USER_AGENT_LENGTH),
    method,
    passkeyId,
  })
  await work.withinClient(standing.clientId, standing, async (inside) => {
    const isHome = standing.wayIn === 'home'
    const label = isHome ? account.username : standing.displayName
    const how = method !== 'password' && { after: { signedInWith: METHOD_LABELS[method] } }
    inside.audit({ entity: 'user', action: isHome ? 'sign-in' : 'visit', recordId: userId, label, ...how })
  })
  return token
}

/** A browser gets a cookie that scripts cannot read. A program gets the token. */
export function deliverSession(exchange: Exchange, token: string): { token?: string } {
  if (!exchange.isWebsite) return { token }
  exchange.setSessionCookie(token)
  return {}
}

export async function endSession({ db }: OpenWork, { sessionId }: Actor): Promise<void> {
  await db.delete(session).where(eq(session.sessionId, sessionId))
}

/** Every session of a user, or all but one. */
export async function endSessions({ db }: OpenWork, userId: string, exceptSessionId?: string): Promise<void> {
  const isOther = exceptSessionId === undefined ? undefined : ne(session.sessionId, exceptSessionId)
  await db.delete(session).where(and(eq(session.userId, userId), isOther))
}

/** Those that a way in began, now that it has gone. The caller's own carries on, as if begun with a password. */
export async function endSessionsBegunWith(
  { db }: OpenWork,
  { sessionId }: Pick<Actor, 'sessionId'>,
  begun: Proof & { clientId: string; userId?: string },
): Promise<void> {
  const isTheirs = and(
    eq(session.clientId, begun.clientId),
    begun.passkeyId === undefined ? eq(session.method, begun.method) : eq(session.passkeyId, begun.passkeyId),
    begun.userId === undefined ? undefined : eq(session.userId, begun.userId),
  )
  await db
    .update(session)
    .set({ method: 'password', passkeyId: null })
    .where(and(isTheirs, eq(session.sessionId, sessionId)))
  await db.delete(session).where(isTheirs)
}

/** For a session whose user has just been through their provider. False if it has ended meanwhile. */
export async function markSignedOn({ db }: OpenWork, sessionId: string): Promise<boolean> {
  const marked = await db
    .update(session)
    .set({ method: 'single-sign-on' })
    .where(eq(session.sessionId, sessionId))
    .returning({ sessionId: session.sessionId })
  return marked.length > 0
}

export const purgeSessions = job({
  name: 'purge-sessions',
  cron: '11 * * * *',
  run: ({ transactions, config }) =>
    transactions.acrossClients('scheduled-job', async ({ db, now }) => {
      const isIdle = lt(session.lastActiveAt, addMs(now, -config.sessionIdleMinutes * MINUTE_MS))
      const isOld = lt(session.createdAt, addMs(now, -config.sessionMaxMinutes * MINUTE_MS))
      const isTimed = inArray(
        session.userId,
        db.select({ userId: user.userId }).from(user).where(not(STAYS_SIGNED_IN)),
      )
      const isAbandoned = lt(session.lastActiveAt, addMs(now, -ABANDONED_MS))
      await db.delete(session).where(or(and(or(isIdle, isOld), isTimed), isAbandoned))
    }),
})
