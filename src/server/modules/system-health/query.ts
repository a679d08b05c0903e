import { type SQL, sql } from 'drizzle-orm'
import type { Platform } from '#platform/platform.ts'

/** One statement at a time, so that the embedded database is never held for the whole set. */
export async function query<Row>({ transactions }: Platform, statement: SQL): Promise<Row[]> {
  const { rows } = await transactions.readAcrossClients('monitoring', (db) => db.execute(statement))
  return rows as Row[]
}

/** Whole seconds until now, and 0 for no time at all. */
export function secondsSince({ clock }: Platform, time: SQL): SQL {
  return sql`greatest(0, floor(extract(epoch from ${clock.now().toISOString()}::timestamptz - ${time})))::int`
}
