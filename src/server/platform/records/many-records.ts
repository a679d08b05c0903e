import { getTableColumns, sql } from 'drizzle-orm'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import { isAnyOf } from '../database/columns.ts'
import { insertRows, updateRows } from '../database/many-rows.ts'
import type { AuditValues } from '../database/tables.ts'
import type { ClientWork } from '../database/work.ts'
import { conflict } from '../errors.ts'
import { auditValues, keysThatDiffer, subjectOf } from './edits.ts'
import { idOf, nounOf } from './references.ts'

// RecordStore's writes for a batch of records: versioned and audited alike, in a statement or two.
// The caller has checked the rules, and keeps its batches to a few thousand.

type RecordTable = PgTable & { version: PgColumn }
/** As it was read: its id, its version, and whatever is to be changed or named in the audit log. */
type Row<Table extends PgTable> = Partial<Table['$inferSelect']> & { version: number }

export type NewRecord<Table extends PgTable> = Omit<Table['$inferInsert'], 'clientId'>

export interface Change<Table extends PgTable> {
  before: Row<Table>
  /** The fields that differ. None can be cleared. */
  changes: Partial<Table['$inferInsert']>
}

interface Auditing<Values> {
  label(this: void, values: Values): string
  /** Columns whose values stay out of the audit log. */
  secret?: readonly string[]
}

export async function insertRecords<Table extends RecordTable>(
  work: ClientWork,
  table: Table,
  records: readonly NewRecord<Table>[],
  { label, secret = [] }: Auditing<NewRecord<Table>>,
): Promise<void> {
  const stamps = { clientId: work.clientId, createdAt: work.now }
  await insertRows<PgTable>(
    work.db,
    table,
    records.map((record) => ({ ...record, ...stamps })),
  )

  const idKey = idOf(table).key
  for (const record of records) {
    const values: AuditValues = record
    const keys = Object.keys(values).filter((key) => key !== idKey && (values[key] ?? null) !== null)
    work.audit({
      ...subjectOf(table, idKey, values),
      action: 'create',
      label: label(record),
      after: auditValues(values, keys, secret),
    })
  }
}

/** Lock the records first. */
export async function updateRecords<Table extends RecordTable>(
  work: ClientWork,
  table: Table,
  updates: readonly Change<Table>[],
  { label, secret = [] }: Auditing<Row<Table>>,
): Promise<void> {
  const idKey = idOf(table).key
  await updateRows<PgTable>(
    work.db,
    table,
    idKey,
    updates.map(({ before, changes }) => ({
      ...changes,
      [idKey]: before[idKey],
      version: before.version + 1,
    })),
  )

  for (const { before, changes } of updates) {
    const after = { ...before, ...changes }
    work.audit({
      ...subjectOf(table, idKey, after),
      action: 'update',
      label: label(after),
      before: auditValues(before, Object.keys(changes), secret),
      after: auditValues(after, Object.keys(changes), secret),
    })
  }
}

/** Gives locked records the same values, which may be null. Each one's audit entry has only what differed. */
export async function updateAlike<Table extends RecordTable>(
  work: ClientWork,
  table: Table,
  rows: readonly (Row<Table> & { name: string })[],
  values: Partial<Table['$inferInsert']>,
): Promise<void> {
  const { key: idKey, column } = idOf(table)
  const ids = rows.map((row) => String(row[idKey]))
  await work.db
    .update<PgTable>(table)
    .set({ ...values, version: sql`${table.version} + 1` })
    .where(isAnyOf(column, ids))

  for (const row of rows) {
    const keys = keysThatDiffer(row, values)
    work.audit({
      ...subjectOf(table, idKey, row),
      action: 'update',
      label: row.name,
      before: auditValues(row, keys),
      after: auditValues(values, keys),
    })
  }
}

/** Lock the records first, and see that nothing uses them. */
export async function removeRecords<Table extends RecordTable>(
  work: ClientWork,
  table: Table,
  ids: readonly string[],
  { label, secret = [] }: Auditing<Table['$inferSelect']>,
): Promise<void> {
  const { key: idKey, column } = idOf(table)
  const columns: Record<string, PgColumn> = getTableColumns(table)
  const unworthy = [idKey, 'clientId', 'version', 'createdAt']
  const shown = Object.keys(columns).filter((key) => !unworthy.includes(key) && !columns[key]?.generated)

  for (const row of await work.db.delete<PgTable>(table).where(isAnyOf(column, ids)).returning()) {
    const filled = shown.filter((key) => row[key] !== null)
    work.audit({
      ...subjectOf(table, idKey, row),
      action: 'delete',
      label: label(row),
      before: auditValues(row, filled, secret),
    })
  }
}

/** Holds records that were read in an earlier transaction: 409 if any has changed or gone since. */
export async function lockUnchanged<Table extends RecordTable>(
  { db }: ClientWork,
  table: Table,
  rows: readonly Row<Table>[],
): Promise<void> {
  const { key, column } = idOf(table)
  const versions = new Map(rows.map((row) => [String(row[key]), row.version]))
  const locked = await db
    .select({ id: column, version: table.version })
    .from<PgTable>(table)
    .where(isAnyOf(column, [...versions.keys()]))
    .for('no key update')
  const unchanged = locked.filter(({ id, version }) => versions.get(String(id)) === version)
  if (unchanged.length < versions.size) {
    throw conflict(`Someone else has just changed a ${nounOf(table)} that this concerns. Nothing was saved`)
  }
}
