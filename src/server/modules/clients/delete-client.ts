import { and, eq, ne, or, sql } from 'drizzle-orm'
import type { Usage } from '#contracts/core/fields.ts'
import { allOf } from '#domain/words.ts'
import { file } from '#platform/database/tables.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { conflict, notFound } from '#platform/errors.ts'
import { discardFile } from '#platform/files/files.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { findRow } from '#platform/records/references.ts'
import { client } from '#schema/clients.ts'
import { session } from '#schema/identity.ts'
import { relationship } from '#schema/relationships.ts'
import { inAccount, requireDeleting } from './account-rights.ts'
import type { ClientRow } from './client-store.ts'
import { isEndedRelationshipOf, tablesOfClient, usageOfClient } from './holdings.ts'

type Key = { clientId: string }

function requireRight(context: WaitingContext, clientId: string): Promise<void> {
  return inAccount(context, clientId, async (work) =>
    requireDeleting(work.actor, (await findRow(work, client, clientId)).isProvider),
  )
}

export async function readClientUsage(context: WaitingContext, { clientId }: Key): Promise<Usage> {
  await requireRight(context, clientId)
  return context.platform.transactions.readAcrossClients('related-clients', (db) =>
    usageOfClient(db, clientId),
  )
}

/** Everything else that it holds goes with it, whichever module's it is. Events and audit entries stay. */
export async function deleteClient(context: WaitingContext, { clientId }: Key): Promise<void> {
  await requireRight(context, clientId)
  await context.platform.transactions.acrossClients('related-clients', async (work) => {
    const { db } = work
    // This lock holds off anything that would come to refer to it.
    const [row] = await db.select().from(client).where(eq(client.clientId, clientId)).for('update')
    if (!row) throw notFound('client')
    const { uses } = await usageOfClient(db, clientId)
    if (uses.length > 0) {
      const list = allOf(uses.map(({ count, what }) => `${count} ${what}`))
      throw conflict(`${row.name} cannot be deleted, as it still has ${list}`)
    }

    await auditDeletion(work, context.actor, row)
    await bringHome(work, context.actor, clientId)
    await work.withinClient(clientId, context.actor, async (inside) => {
      for (const { fileId } of await inside.db.select().from(file)) await discardFile(inside, fileId)
    })
    await db.execute(sql`set constraints all deferred`)
    await db.delete(relationship).where(isEndedRelationshipOf(clientId))
    for (const table of await tablesOfClient(db)) {
      await db.execute(sql`delete from ${sql.identifier(table)} where client_id = ${clientId}`)
    }
    await db.delete(client).where(eq(client.clientId, clientId))
  })
}

/** Its own log goes out of reach with it, so the entry is kept by the provider, and by an installer that deleted it. */
async function auditDeletion(work: OpenWork, actor: Actor, { clientId, name }: ClientRow): Promise<void> {
  const isKeeper = or(eq(client.isProvider, true), eq(client.clientId, actor.homeClientId))
  const keepers = await work.db
    .select()
    .from(client)
    .where(and(isKeeper, ne(client.clientId, clientId)))
  for (const keeper of keepers) {
    await work.withinClient(keeper.clientId, actor, async (inside) => {
      inside.audit({ entity: 'client', action: 'delete', recordId: clientId, label: name, before: { name } })
    })
  }
}

/** Every other session that is browsing the client ends with it. */
async function bringHome(
  { db }: OpenWork,
  { sessionId, homeClientId }: Actor,
  clientId: string,
): Promise<void> {
  await db
    .update(session)
    .set({ workingClientId: homeClientId })
    .where(and(eq(session.sessionId, sessionId), eq(session.workingClientId, clientId)))
}
