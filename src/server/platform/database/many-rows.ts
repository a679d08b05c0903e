import { getTableColumns, type SQL, sql } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import { batchesOf } from '../pacing.ts'
import type { Db } from './work.ts'

// Drizzle binds each value by itself, which for thousands of rows costs more than writing them.
// These send a batch as one JSON parameter.

const ROWS_PER_STATEMENT = 2000

type Row = Record<string, unknown>
type Fields<Table extends PgTable> = Partial<Table['$inferInsert']>

const commas = (parts: SQL[]): SQL => sql.join(parts, sql`, `)
const columnNamed = (key: string): SQL => sql`${sql.identifier(toSnakeCase(key))}`
const given = (key: string): SQL => sql`given.${sql.identifier(key)}`

/** The columns that any of the rows has. */
function keysIn(table: PgTable, rows: readonly object[]): string[] {
  return Object.keys(getTableColumns(table)).filter((key) => rows.some((row) => key in row))
}

/** The rows as a table, with a column named for each key. */
function recordset(table: PgTable, keys: string[], rows: readonly Row[]): SQL {
  const columns: Record<string, PgColumn> = getTableColumns(table)
  const part = (some: string[], from: readonly Row[]): SQL => {
    const types = some.map((key) => sql`${sql.identifier(key)} ${sql.raw(columns[key]?.getSQLType() ?? '')}`)
    return sql`json_to_recordset(${JSON.stringify(from.map((row) => pick(row, some)))}::json) as (${commas(types)})`
  }
  // Parsing is a good part of the cost, so a value that every row shares is sent once.
  const [first = {}] = rows
  const varying = keys.filter((key) => rows.some((row) => row[key] !== first[key]))
  const shared = keys.filter((key) => !varying.includes(key))
  if (varying.length === 0 || shared.length === 0) return sql`(select * from ${part(keys, rows)}) given`
  return sql`((select * from ${part(shared, [first])}) shared
    cross join (select * from ${part(varying, rows)}) differing) given`
}

function pick(row: Row, keys: readonly string[]): Row {
  const picked: Row = {}
  for (const key of keys) picked[key] = row[key]
  return picked
}

/**
 * A column that some rows have and others lack is null in those, whatever its default. A `lock` is taken once
 * the rows have been parsed and before any is written, so that others wait for less.
 */
export async function insertRows<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  { lock }: { lock?: SQL } = {},
): Promise<void> {
  for (const batch of batchesOf(rows, ROWS_PER_STATEMENT)) {
    const keys = keysIn(table, batch)
    const source = recordset(table, keys, batch)
    const insert = sql`insert into ${table} (${commas(keys.map(columnNamed))}) select ${commas(keys.map(given))}`
    await db.execute(
      lock
        ? sql`with given as materialized (select * from ${source}) ${insert} from given
            where (select ${lock} is not null from (select count(*) from given) parsed)`
        : sql`${insert} from ${source}`,
    )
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
