import { getTableColumns, type SQL, sql } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import { batchesOf } from '../pacing.ts'
import type { Db } from './work.ts'

// Drizzle binds each value by itself, which for thousands of rows costs more than writing them.
// These send a batch as one JSON parameter.

const ROWS_PER_STATEMENT = 2000

type Fields<Table extends PgTable> = Partial<Table['$inferInsert']>

const commas = (parts: SQL[]): SQL => sql.join(parts, sql`, `)
const columnNamed = (key: string): SQL => sql`${sql.identifier(toSnakeCase(key))}`
const given = (key: string): SQL => sql`given.${sql.identifier(key)}`

/** The columns that any of the rows has. */
function keysIn(table: PgTable, rows: readonly object[]): string[] {
  return Object.keys(getTableColumns(table)).filter((key) => rows.some((row) => key in row))
}

function recordset(table: PgTable, keys: string[], rows: readonly object[]): SQL {
  const columns: Record<string, PgColumn> = getTableColumns(table)
  const types = keys.map((key) => sql`${sql.identifier(key)} ${sql.raw(columns[key]?.getSQLType() ?? '')}`)
  return sql`json_to_recordset(${JSON.stringify(rows)}::json) as given(${commas(types)})`
}

/** A column that some rows have and others lack is null in those, whatever its default. */
export async function insertRows<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: readonly Table['$inferInsert'][],
): Promise<void> {
  for (const batch of batchesOf(rows, ROWS_PER_STATEMENT)) {
    const keys = keysIn(table, batch)
    await db.execute(sql`
      insert into ${table} (${commas(keys.map(columnNamed))}) select * from ${recordset(table, keys, batch)}`)
  }
}

/** Sets the values that each row has, in the record with its id. It clears none. */
export async function updateRows<Table extends PgTable>(
  db: Db,
  table: Table,
  idKey: string,
  rows: readonly Fields<Table>[],
): Promise<void> {
  for (const batch of batchesOf(rows, ROWS_PER_STATEMENT)) {
    const keys = keysIn(table, batch)
    const assignments = keys
      .filter((key) => key !== idKey)
      .map((key) => sql`${columnNamed(key)} = coalesce(${given(key)}, ${table}.${columnNamed(key)})`)
    await db.execute(sql`
      update ${table} set ${commas(assignments)} from ${recordset(table, keys, batch)}
      where ${table}.${columnNamed(idKey)} = ${given(idKey)}`)
  }
}
