import { getTableName, type SQL, sql } from 'drizzle-orm'
import type { PgTable } from 'drizzle-orm/pg-core'
import pluralize from 'pluralize'
import type { Usage } from '#contracts/core/fields.ts'
import { uuidArray } from '../database/columns.ts'
import type { ClientWork } from '../database/work.ts'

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
 * counts across the whole client, and names nothing.
 */
export function usageOf(
  work: ClientWork,
  table: PgTable,
  id: string,
  ignoring: readonly string[] = [],
): Promise<Usage> {
  const name = getTableName(table)
  return work.wholeClient(async ({ db }) => {
    const references = await db.execute<{ table: string; columns: string[] }>(referencesTo(name))
    const uses: Usage['uses'] = []
    for (const reference of references.rows.filter((it) => !ignoring.includes(it.table))) {
      const columns = sql.join(
        reference.columns.map((column) => sql.identifier(column)),
        sql`, `,
      )
      const count = await db.$count(
        sql`${sql.identifier(reference.table)}`,
        sql`client_id = ${work.clientId} and ${id}::uuid in (${columns})`,
      )
      if (count > 0) uses.push({ what: pluralize(reference.table.replaceAll('_', ' '), count), count })
    }
    return { uses }
  })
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
