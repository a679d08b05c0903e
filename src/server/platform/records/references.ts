import { and, eq, getTableColumns, getTableName, type SQL } from 'drizzle-orm'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import type { Verdict } from '#contracts/core/fields.ts'
import { isAnyOf } from '../database/columns.ts'
import type { ClientWork } from '../database/work.ts'
import { forbidden, invalid, notFound } from '../errors.ts'

/** By convention a table's first column is its id. */
export function idOf(table: PgTable): { key: string; column: PgColumn } {
  const [first] = Object.entries(getTableColumns(table))
  if (!first) throw new Error(`${getTableName(table)} has no columns`)
  return { key: first[0], column: first[1] }
}

export function nounOf(table: PgTable): string {
  return getTableName(table).replaceAll('_', ' ')
}

async function rowById<Table extends PgTable>(
  { db }: ClientWork,
  table: Table,
  id: string,
): Promise<Table['$inferSelect'] | undefined> {
  const rows = await db
    .select()
    .from<PgTable>(table)
    .where(eq(idOf(table).column, id))
  return rows[0]
}

/** The row that a path names. One outside the caller's scope is a 404, like one that never existed. */
export async function findRow<Table extends PgTable>(
  work: ClientWork,
  table: Table,
  id: string,
): Promise<Table['$inferSelect']> {
  const row = await rowById(work, table, id)
  if (!row) throw notFound(nounOf(table))
  return row
}

/** The same, held for editing. One that the caller can see but does not own is a 403. */
export async function lockRow<Table extends PgTable>(
  work: ClientWork,
  table: Table,
  id: string,
): Promise<Table['$inferSelect']> {
  const [row] = await work.db
    .select()
    .from<PgTable>(table)
    .where(eq(idOf(table).column, id))
    .for('no key update')
  if (row) return row
  await findRow(work, table, id)
  throw forbidden(whyReadOnly(work, table))
}

export function whyReadOnly({ guest }: ClientWork, table: PgTable): string {
  const reason = guest ? "is the owner's" : 'does not belong to one of your sites'
  return `This ${nounOf(table)} ${reason}, so you cannot change it`
}

/** The row that a body names. Foreign keys ignore site limits, so every such id must come through here. */
export async function referencedRow<Table extends PgTable>(
  work: ClientWork,
  table: Table,
  id: string,
  property: string,
): Promise<Table['$inferSelect']> {
  const row = await rowById(work, table, id)
  if (!row) throw invalid(property, notFound(nounOf(table)).message)
  return row
}

/** The same for a body that names many rows. It reads them in one query, and returns how to ask for each. */
export async function referencedRows<Table extends PgTable>(
  { db }: ClientWork,
  table: Table,
  ids: readonly string[],
): Promise<(id: string, property: string) => Table['$inferSelect']> {
  const { key, column } = idOf(table)
  const rows = await db.select().from<PgTable>(table).where(isAnyOf(column, ids))
  const byId = new Map(rows.map((row) => [row[key], row]))
  return (id, property) => {
    const row = byId.get(id)
    if (!row) throw invalid(property, notFound(nounOf(table)).message)
    return row
  }
}

/** Whether a value is free, across the whole client. A row that the caller cannot see still counts. */
export async function verdictOn(
  work: ClientWork,
  table: PgTable,
  clash: (SQL | undefined)[],
  message: string,
): Promise<Verdict> {
  const count = await work.wholeClient(({ db }) => db.$count(table, and(...clash)))
  return count === 0 ? { valid: true, message: null } : { valid: false, message }
}
