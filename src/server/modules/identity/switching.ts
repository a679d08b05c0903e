import { and, desc, eq } from 'drizzle-orm'
import type { authenticationApi, SwitchableClient } from '#contracts/authentication.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { session, user } from '#schema/identity.ts'
import { actorIn } from './other-clients.ts'
import { isReachableBy } from './read-rights.ts'

const MOST_LISTED = 500

/** The user's own client comes first. */
export function listSwitchableClients(
  { platform, actor }: WaitingContext,
  {
    userId = actor.userId,
    query,
    clientId,
  }: { userId?: string; query?: string | undefined; clientId?: string | undefined },
): Promise<SwitchableClient[]> {
  if (userId !== actor.userId) throw notFound('user')
  const isReachable = isReachableBy(actor, platform.clock.now().toISOString())
  return platform.transactions.readAcrossClients('related-clients', (db) =>
    db
      .select({ clientId: client.clientId, name: client.name })
      .from(client)
      .where(
        and(isReachable, searchIn(query, client.name), clientId ? eq(client.clientId, clientId) : undefined),
      )
      .orderBy(desc(eq(client.clientId, actor.homeClientId)), naturalOrder(client.name))
      .limit(MOST_LISTED),
  )
}

/** Moves this session alone. The user's next one starts there too. */
export async function setBrowsingClient(
  { platform, actor }: WaitingContext,
  { userId, clientId }: ParsedInputOf<typeof authenticationApi.setBrowsingClient>,
): Promise<void> {
  if (userId !== actor.userId) throw notFound('user')
  const there = await actorIn(platform, actor, clientId)
  if (clientId === actor.clientId) return

  await platform.transactions.acrossClients('session', async (work) => {
    await work.db
      .update(session)
      .set({ workingClientId: clientId })
      .where(eq(session.sessionId, actor.sessionId))
    await work.db.update(user).set({ workingClientId: clientId }).where(eq(user.userId, userId))
    if (there.wayIn === 'home') return
    await work.withinClient(clientId, there, async (inside) => {
      inside.audit({ entity: 'user', action: 'visit', recordId: userId, label: there.displayName })
    })
  })
}
