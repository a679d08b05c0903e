import { getTableName, type SQL, sql } from 'drizzle-orm'
import type { PgTable } from 'drizzle-orm/pg-core'
import pluralize from 'pluralize'
import type { Usage } from '#contracts/core/fields.ts'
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
