import { getTableName, type SQL, sql } from 'drizzle-orm'
import type { PgTable } from 'drizzle-orm/pg-core'
import { uuidArray } from '../database/columns.ts'
import type { Db } from '../database/work.ts'

const SHORTEST_INDEXED = 3
/** Past this, reading the table in order is as quick. */
const TOO_MANY = 1000
/** An index's sample is one row in 32, and tells for far less whether there will be too many. */
const TOO_MANY_IN_SAMPLE = 32

/**
 * Saves a list from reading every row for its search. For each table with a search index, it gives an array of the ids
 * whose `search_text` may hold the search's longest word. For a short or a common word it gives nothing.
 */
export async function shortlist<Key extends string>(
  db: Db,
  query: string | undefined,
  tables: Record<Key, PgTable>,
): Promise<Record<Key, SQL> | undefined> {
  const [word = ''] = query?.split(/\s+/).toSorted((a, b) => b.length - a.length) ?? []
  if (word.length < SHORTEST_INDEXED) return undefined

  const patterns = sql`array[contains_pattern(trim(search_words(${word})))]`
  const lists: Record<string, SQL> = {}
  for (const [key, table] of Object.entries<PgTable>(tables)) {
    const name = getTableName(table)
    const { rows } = await db.execute<{ ids: string[] }>(sql`
      select search_matches(${name}, 'search_text', ${patterns}, ${TOO_MANY}) as ids
      where cardinality(search_scan(${name}, ' sample', 'search_text', ${patterns}, ${TOO_MANY_IN_SAMPLE})) < ${TOO_MANY_IN_SAMPLE}`)
    const ids = rows[0]?.ids
    if (!ids || ids.length === TOO_MANY) return undefined
    lists[key] = uuidArray(ids)
  }
  return lists
}
