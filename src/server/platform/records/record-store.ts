import { eq, getTableColumns, ne, type SQL } from 'drizzle-orm'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import type { Usage } from '#contracts/core/fields.ts'
import type { Problem } from '#contracts/core/problems.ts'
import type { AuditValues } from '../database/tables.ts'
import { databaseErrorOf } from '../database/violations.ts'
import type { AuditNote, ClientWork } from '../database/work.ts'
import { Invalid, only } from '../errors.ts'
import { type Asking, stillInUse } from './dependants.ts'
import { auditValues, keysThatDiffer, requireVersion, subjectOf } from './edits.ts'
import { findRow, idOf, lockRow, nounOf } from './references.ts'
import { usageOf } from './usage.ts'

type RecordTable = PgTable & { clientId: PgColumn; version: PgColumn; createdAt: PgColumn }
type Row<Table extends PgTable> = Table['$inferSelect']
type Values<Table extends PgTable> = Omit<Table['$inferInsert'], 'clientId'>

interface Options<Table extends PgTable> {
  /** What the audit log calls a row. */
  label(this: void, row: Row<Table>): string
  /** What to tell the user when a unique index refuses a write, by the index's name. */
  clashes?: Record<string, Problem>
  /** Columns whose values stay out of the audit log. That they changed is still recorded. */
  secret?: readonly (keyof Row<Table>)[]
  /** Tables whose rows the module ends before it deletes one of these, so they do not stand in the way. */
  endsWithIt?: readonly string[]
}

const BOOKKEEPING = new Set(['clientId', 'version', 'createdAt'])

/** The writes that every entity shares: each is versioned, and audited with its before and after. */
export class RecordStore<Table extends RecordTable> {
  readonly #table: Table
  readonly #options: Options<Table>
  readonly #id: { key: string; column: PgColumn }

  constructor(table: Table, options: Options<Table>) {
    this.#table = table
    this.#options = options
    this.#id = idOf(table)
  }

  /** Takes a row for editing: 404 if it is out of sight, 403 if only visible, 409 if the edit is stale. */
  async lock(work: ClientWork, id: string, version?: number): Promise<Row<Table>> {
    const row = await lockRow(work, this.#table, id)
    requireVersion(row, version, `this ${nounOf(this.#table)}`)
    return row
  }

  async insert(work: ClientWork, values: Values<Table>): Promise<Row<Table>> {
    const insert = work.db
      .insert<PgTable>(this.#table)
      .values({ ...values, clientId: work.clientId, createdAt: work.now })
    const row = only(await this.#explainingClashes(insert.returning()))
    this.audit(work, row, 'create', { after: this.#auditValues(row, filledKeys(row)) })
    return row
  }

  /** Writes the fields that differ. Fields that are undefined are left alone. */
  async update(work: ClientWork, before: Row<Table>, changes: Partial<Values<Table>>): Promise<Row<Table>> {
    const keys = keysThatDiffer(before, changes)
    if (keys.length === 0) return before

    const changed = Object.entries(changes).filter(([key]) => keys.includes(key))
    const after = await this.#write(work, before, Object.fromEntries(changed))
    this.audit(work, after, 'update', {
      before: this.#auditValues(before, keys),
      after: this.#auditValues(after, keys),
    })
    return after
  }

  /** Moves the version on, for a change to rows that are part of this record. */
  touch(work: ClientWork, row: Row<Table>): Promise<Row<Table>> {
    return this.#write(work, row, {})
  }

  async usage(work: Asking, id: string): Promise<Usage> {
    await findRow(work, this.#table, id)
    return usageOf(work, this.#table, id, this.#options.endsWithIt)
  }

  async remove(work: Asking, row: Row<Table>): Promise<void> {
    const id = this.#idOf(row)
    const usage = await usageOf(work, this.#table, id)
    if (usage.uses.length > 0) throw stillInUse(this.#options.label(row), usage)
    await work.db.delete(this.#table).where(this.#is(id))
    this.audit(work, row, 'delete', { before: this.#auditValues(row, filledKeys(row)) })
  }

  /** Records something done to a row, other than the three writes above. */
  audit(
    work: ClientWork,
    row: Row<Table>,
    action: string,
    values: Pick<AuditNote, 'before' | 'after'> = {},
  ): void {
    const label = this.#options.label(row)
    work.audit({ ...subjectOf(this.#table, this.#id.key, row), action, label, ...values })
  }

  /** For a uniqueness check: every row but the one being edited. */
  otherThan(id: string | undefined): SQL | undefined {
    return id === undefined ? undefined : ne(this.#id.column, id)
  }

  async #write(work: ClientWork, row: Row<Table>, values: object): Promise<Row<Table>> {
    const update = work.db
      .update<PgTable>(this.#table)
      .set({ ...values, version: Number(row.version) + 1 })
      .where(this.#is(this.#idOf(row)))
    return only(await this.#explainingClashes(update.returning()))
  }

  async #explainingClashes<T>(write: PromiseLike<T>): Promise<T> {
    try {
      return await write
    } catch (error) {
      const problem = this.#options.clashes?.[databaseErrorOf(error)?.constraint ?? '']
      throw problem ? new Invalid([problem]) : error
    }
  }

  #auditValues(row: AuditValues, keys: string[]): AuditValues {
    const columns: Record<string, PgColumn> = getTableColumns(this.#table)
    const shown = keys.filter(
      (key) => key !== this.#id.key && !BOOKKEEPING.has(key) && !columns[key]?.generated,
    )
    return auditValues(row, shown, this.#options.secret)
  }

  #idOf(row: AuditValues): string {
    return row[this.#id.key] as string
  }

  #is(id: string): SQL {
    return eq(this.#id.column, id)
  }
}

function filledKeys(row: AuditValues): string[] {
  return Object.keys(row).filter((key) => row[key] !== null)
}
