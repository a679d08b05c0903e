import { eq, getTableName } from 'drizzle-orm'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import type { Problem } from '#contracts/core/problems.ts'
import { inProvider, type StaffWork } from '#modules/identity/index.ts'
import type { AuditValues } from '#platform/database/tables.ts'
import { databaseErrorOf } from '#platform/database/violations.ts'
import type { AuditNote } from '#platform/database/work.ts'
import { Invalid, notFound, only } from '#platform/errors.ts'
import { differences, requireVersion } from '#platform/records/edits.ts'
import { idOf } from '#platform/records/references.ts'

type Row<Table extends PgTable> = Table['$inferSelect']

/** What a `RecordStore` does, for records that have no client. */
export class ProviderStore<Table extends PgTable & { name: PgColumn; version: PgColumn }> {
  readonly #table: Table
  readonly #noun: string
  readonly #clash: Problem

  /** The table has one unique index, and `clash` says what breaking it means. */
  constructor(table: Table, noun: string, clash: Problem) {
    this.#table = table
    this.#noun = noun
    this.#clash = clash
  }

  /** This lock also holds off anything that would come to refer to the row. */
  async lock({ db }: StaffWork, id: string, version?: number): Promise<Row<Table>> {
    const [row] = await db.select().from<PgTable>(this.#table).where(this.#is(id)).for('update')
    if (!row) throw notFound(this.#noun)
    requireVersion(row, version, `this ${this.#noun}`)
    return row
  }

  async insert(work: StaffWork, values: Table['$inferInsert']): Promise<Row<Table>> {
    const insert = work.db.insert<PgTable>(this.#table).values({ ...values, createdAt: work.now })
    const row = await this.#explainingClash(insert.returning())
    await this.#audit(work, row, { action: 'create', after: this.#valuesOf(row) })
    return row
  }

  async update(work: StaffWork, before: Row<Table>, changes: Partial<Row<Table>>): Promise<Row<Table>> {
    const change = differences(before, changes)
    if (!change) return before

    const update = work.db
      .update<PgTable>(this.#table)
      .set({ ...change.after, version: Number(before.version) + 1 })
      .where(this.#is(this.#idOf(before)))
    const row = await this.#explainingClash(update.returning())
    await this.#audit(work, row, { action: 'update', ...change })
    return row
  }

  async remove(work: StaffWork, row: Row<Table>): Promise<void> {
    await work.db.delete(this.#table).where(this.#is(this.#idOf(row)))
    await this.#audit(work, row, { action: 'delete', before: this.#valuesOf(row) })
  }

  async #explainingClash(write: PromiseLike<Row<Table>[]>): Promise<Row<Table>> {
    try {
      return only(await write)
    } catch (error) {
      throw databaseErrorOf(error)?.constraint?.endsWith('_unique') ? new Invalid([this.#clash]) : error
    }
  }

  #audit(
    work: StaffWork,
    row: AuditValues,
    note: Pick<AuditNote, 'action' | 'before' | 'after'>,
  ): Promise<void> {
    const about = { entity: getTableName(this.#table), recordId: this.#idOf(row), label: String(row.name) }
    return inProvider(work, async (provider) => provider.audit({ ...about, ...note }))
  }

  #valuesOf(row: AuditValues): AuditValues {
    const bookkeeping = [idOf(this.#table).key, 'version', 'createdAt']
    return Object.fromEntries(Object.entries(row).filter(([key]) => !bookkeeping.includes(key)))
  }

  #idOf(row: AuditValues): string {
    return row[idOf(this.#table).key] as string
  }

  #is(id: string): ReturnType<typeof eq> {
    return eq(idOf(this.#table).column, id)
  }
}
