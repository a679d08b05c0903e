import Bowser from 'bowser'
import { and, desc, eq, ne, type SQL } from 'drizzle-orm'
import type { OwnSession } from '#contracts/account.ts'
import { expiryOf, STAYS_SIGNED_IN, users } from '#modules/identity/index.ts'
import { notFound } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { session, user } from '#schema/identity.ts'
import { readOwn } from './holder.ts'

const PROGRAM_NAME_LENGTH = 40

/** "Firefox on Windows", or a program's own name for itself. */
function nameOfBrowser(userAgent: string | null): string {
  if (!userAgent) return 'Unknown'
  const { browser, os } = Bowser.parse(userAgent)
  if (browser.name && os.name) return `${browser.name} on ${os.name}`
  return userAgent.slice(0, PROGRAM_NAME_LENGTH)
}

export async function listOwnSessions({ platform, actor }: WaitingContext): Promise<OwnSession[]> {
  const rows = await platform.transactions.readAcrossClients('session', (db) =>
    db
      .select({
        sessionId: session.sessionId,
        userAgent: session.userAgent,
        address: session.address,
        createdAt: session.createdAt,
        lastActiveAt: session.lastActiveAt,
        staysSignedIn: STAYS_SIGNED_IN,
      })
      .from(session)
      .innerJoin(user, eq(user.userId, session.userId))
      .where(eq(session.userId, actor.userId))
      .orderBy(desc(eq(session.sessionId, actor.sessionId)), desc(session.lastActiveAt)),
  )
  return rows
    .filter((row) => expiryOf(row, platform.config) > platform.clock.now().getTime())
    .map(({ sessionId, userAgent, address, createdAt, lastActiveAt }) => ({
      sessionId,
      browser: nameOfBrowser(userAgent),
      address,
      createdAt,
      lastActiveAt,
      isCurrent: sessionId === actor.sessionId,
    }))
}

/** Returns how many there were. */
async function endOwn(context: WaitingContext, which: SQL): Promise<number> {
  const { platform, actor } = context
  const own = await readOwn(context)
  return platform.transactions.acrossClients('session', async (work) => {
    const ended = await work.db
      .delete(session)
      .where(and(eq(session.userId, actor.userId), which))
      .returning()
    if (ended.length === 0) return 0
    await work.withinClient(actor.homeClientId, actor, async (home) => {
      users.audit(home, own.user, 'end-sessions', { after: { sessions: ended.length } })
    })
    return ended.length
  })
}

export async function endOwnSession(
  context: WaitingContext,
  { sessionId }: { sessionId: string },
): Promise<void> {
  if ((await endOwn(context, eq(session.sessionId, sessionId))) === 0) throw notFound('session')
}

export async function endOtherSessions(context: WaitingContext): Promise<void> {
  await endOwn(context, ne(session.sessionId, context.actor.sessionId))
}
