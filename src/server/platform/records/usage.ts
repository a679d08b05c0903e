import { getTableName, type SQL, sql } from 'drizzle-orm'
import type { PgTable } from 'drizzle-orm/pg-core'
import pluralize from 'pluralize'
import type { Usage } from '#contracts/core/fields.ts'
import { uuidArray } from '../database/columns.ts'
import type { ClientWork } from '../database/work.ts'
import { type Asking, examplesOf } from './dependants.ts'

/** Every foreign key into a table that does not cascade. Its first column holds the id. */
function referencesTo(table: string): SQL {
  return sql`
    select source.relname as table, array_agg(attribute.attname::text) as columns
    from pg_constraint reference
    join pg_class source on source.oid = reference.conrelid
    join pg_attribute attribute on attribute.attrelid = source.oid and attribute.attnum = reference.conkey[1]
    where reference.contype = 'f' and reference.confdeltype = 'a'
      and reference.confrelid = quote_ident(${table})::regclass
    group by 1 order by 1`
}

/**
 * What uses a record, found from the foreign keys so that no module needs to know of another. It
 * counts across the whole client, and names only what the caller may read.
 */
export async function usageOf(
  work: Asking,
  table: PgTable,
  id: string,
  ignoring: readonly string[] = [],
): Promise<Usage> {
  const found = await work.wholeClient(async ({ db }) => {
    const references = await db.execute<{ table: string; columns: string[] }>(
      referencesTo(getTableName(table)),
    )
    const counted: { source: string; condition: SQL; count: number }[] = []
    for (const reference of references.rows.filter((it) => !ignoring.includes(it.table))) {
      const columns = sql.join(
        reference.columns.map((column) => sql.identifier(column)),
        sql`, `,
      )
      const condition = sql`client_id = ${work.clientId} and ${id}::uuid in (${columns})`
      const count = await db.$count(sql`${sql.identifier(reference.table)}`, condition)
      if (count > 0) counted.push({ source: reference.table, condition, count })
    }
    return counted
  })

  const uses: Usage['uses'] = []
  for (const { source, condition, count } of found) {
    const what = pluralize(source.replaceAll('_', ' '), count)
    uses.push({ what, count, examples: await examplesOf(work, source, condition) })
  }
  return { uses }
}

/** The same for many records: for each that is in use, one kind of thing that uses it. */
export function usesOfMany(
  work: ClientWork,
  table: PgTable,
  ids: readonly string[],
  ignoring: readonly string[] = [],
): Promise<Map<string, string>> {
  return work.wholeClient(async ({ db }) => {
    const references = await db.execute<{ table: string; columns: string[] }>(
      referencesTo(getTableName(table)),
    )
    const uses = new Map<string, string>()
    for (const reference of references.rows.filter((it) => !ignoring.includes(it.table))) {
      for (const column of reference.columns.map((name) => sql.identifier(name))) {
        const { rows } = await db.execute<{ id: string }>(sql`
          select distinct ${column} as id from ${sql.identifier(reference.table)}
          where client_id = ${work.clientId} and ${column} = any(${uuidArray(ids)})`)
        for (const { id } of rows) uses.set(id, pluralize(reference.table.replaceAll('_', ' ')))
      }
    }
    return uses
  })
}
