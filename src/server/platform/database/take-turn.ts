import { type SQL, sql } from 'drizzle-orm'
import pg from 'pg'
import type { ClientWork, OpenWork } from './work.ts'

/** For a statement that takes a turn by itself. */
export function turnOf(clientId: string, turn: string): SQL {
  return sql`pg_advisory_xact_lock(hashtext(${turn}), hashtext(${clientId}))`
}

/** Waits for the client's other transactions that have taken this turn, for a rule that no one row can hold. */
export async function takeTurn(
  { db, clientId }: Pick<ClientWork, 'db' | 'clientId'>,
  turn: string,
): Promise<void> {
  await db.execute(sql`select ${turnOf(clientId, turn)}`)
}

/** Waits for whoever has the turn, and keeps anyone from taking it. Any number can share it. */
export async function shareTurn({ db, clientId }: ClientWork, turn: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock_shared(hashtext(${turn}), hashtext(${clientId}))`)
}

const wholeClientLock = (clientId: string): string =>
  `hashtext('client'), hashtext(${pg.escapeLiteral(clientId)})`

/** What every transaction does as it enters a client. It is written out, so that it needs no round trip of its own. */
export function shareClient(clientId: string): string {
  return `select pg_advisory_xact_lock_shared(${wholeClientLock(clientId)})`
}

/** Waits for all these clients' transactions to end, and lets no more begin until the commit. */
export async function holdClientsStill({ db }: OpenWork, clientIds: readonly string[]): Promise<void> {
  for (const clientId of clientIds.toSorted())
    await db.execute(sql.raw(`select pg_advisory_xact_lock(${wholeClientLock(clientId)})`))
}
