import { and, eq, sql } from 'drizzle-orm'
import type { Rights } from '#contracts/core/fields.ts'
import { isReachableBy } from '#modules/identity/index.ts'
import { forbidden, notFound } from '#platform/errors.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'
import { idOf, nounOf } from '#platform/records/references.ts'
import type { address, clientContact } from '#schema/client-details.ts'
import { client } from '#schema/clients.ts'
import { inAccount, mayEdit, viewFor } from './account-rights.ts'

// Contacts and addresses are part of their client's record, and the rights over it are the rights over them.

type Run<T> = (context: Context) => Promise<T>

/** A confined transaction sees one client. */
export const CLIENT_NAME = sql<string>`(select client.name from client)`

export function amongDetails<T>(
  context: WaitingContext,
  clientId: string | undefined,
  run: Run<T>,
): Promise<T> {
  return inAccount(context, clientId ?? context.actor.clientId, (work) => {
    if (viewFor(work.actor) === 'public')
      throw forbidden("You cannot see this client's contacts and addresses")
    return run(work)
  })
}

/** Runs in whichever client the record belongs to. */
export async function atDetail<T>(
  context: WaitingContext,
  table: typeof address | typeof clientContact,
  id: string,
  run: Run<T>,
): Promise<T> {
  const { platform, actor } = context
  const [owner] = await platform.transactions.readAcrossClients('related-clients', (db) =>
    db
      .select({ clientId: client.clientId })
      .from(table)
      .innerJoin(client, eq(client.clientId, table.clientId))
      .where(and(eq(idOf(table).column, id), isReachableBy(actor, platform.clock.now().toISOString()))),
  )
  if (!owner) throw notFound(nounOf(table))
  return inAccount(context, owner.clientId, (work) => {
    if (viewFor(work.actor) === 'public') throw notFound(nounOf(table))
    return run(work)
  })
}

export function withRights<Row>({ actor }: Context, row: Row): Row & { can: Rights } {
  const edit = mayEdit(actor)
  return { ...row, can: { edit, delete: edit } }
}
