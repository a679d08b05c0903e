import { sql } from 'drizzle-orm'
import type { ClientWork } from './work.ts'

/** Waits for the client's other transactions that have taken this turn, for a rule that no one row can hold. */
export async function takeTurn({ db, clientId }: ClientWork, turn: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${turn}), hashtext(${clientId}))`)
}
