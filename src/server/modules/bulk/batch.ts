import { sql } from 'drizzle-orm'
import type { BulkOutcome } from '#contracts/core/bulk.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import { idOf, nounOf, whyReadOnly } from '#platform/records/references.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'

interface Named {
  id: string
  name: string
}

/** The records that the caller may change, locked, and the rest, refused. */
export interface Batch<Row extends Named> {
  rows: Row[]
  refused: BulkOutcome['refused']
}

export type Verdict = 'change' | 'leave' | { reason: string }

export type LockedFob = Awaited<ReturnType<typeof selectFobs>>[number]
type LockedPerson = Awaited<ReturnType<typeof selectPeople>>[number]

// Rows are locked in the order of their ids, so that two batches cannot each wait for the other.

function selectFobs({ db }: ClientWork, ids: readonly string[]) {
  const { fobId, name, reference, keycode, numberPlate, siteId, personId } = fob
  const { kind, status, validFrom, validTo, timeProfileId, extraTime, version } = fob
  const identity = { id: fobId, fobId, name, reference, keycode, numberPlate, siteId, personId }
  return db
    .select({ ...identity, kind, status, validFrom, validTo, timeProfileId, extraTime, version })
    .from(fob)
    .where(isAnyOf(fobId, ids))
    .orderBy(fobId)
    .for('no key update')
}

function selectPeople({ db }: ClientWork, ids: readonly string[]) {
  const { personId, name, firstName, surname, siteId, validFrom, validTo, version } = person
  const identity = { id: personId, fobId: sql<null>`null`, personId, name, firstName, surname, siteId }
  return db
    .select({ ...identity, validFrom, validTo, version })
    .from(person)
    .where(isAnyOf(personId, ids))
    .orderBy(personId)
    .for('no key update')
}

export async function lockFobs(work: ClientWork, ids: readonly string[]): Promise<Batch<LockedFob>> {
  const rows = await selectFobs(work, ids)
  return { rows, refused: await refuseOthers(work, fob, ids, rows) }
}

export async function lockPeople(work: ClientWork, ids: readonly string[]): Promise<Batch<LockedPerson>> {
  const rows = await selectPeople(work, ids)
  return { rows, refused: await refuseOthers(work, person, ids, rows) }
}

/** Row-level security has left out whatever the caller may only see, or not even that. */
async function refuseOthers(
  work: ClientWork,
  table: typeof fob | typeof person,
  ids: readonly string[],
  locked: readonly Named[],
): Promise<BulkOutcome['refused']> {
  const others = new Set(ids)
  for (const { id } of locked) others.delete(id)
  if (others.size === 0) return []

  const { column } = idOf(table)
  const visible = await work.db
    .select({ id: column, name: table.name })
    .from(table)
    .where(isAnyOf(column, [...others]))
  const names = new Map(visible.map(({ id, name }) => [String(id), name]))
  const unknown = notFound(nounOf(table)).message
  return [...others].map((id) => ({
    id,
    name: names.get(id) ?? null,
    reason: names.has(id) ? whyReadOnly(work, table) : unknown,
  }))
}

interface Plan<Row> {
  skipRefused: boolean
  judge(this: void, row: Row): Verdict
  write(this: void, rows: Row[]): Promise<unknown>
}

/** Judges every record before it writes any. */
export async function applyToBatch<Row extends Named>(
  batch: Batch<Row>,
  { skipRefused, judge, write }: Plan<Row>,
): Promise<BulkOutcome> {
  const refused = [...batch.refused]
  const changing: Row[] = []
  let unchanged = 0
  for (const row of batch.rows) {
    const verdict = judge(row)
    if (verdict === 'change') changing.push(row)
    else if (verdict === 'leave') unchanged++
    else refused.push({ id: row.id, name: row.name, reason: verdict.reason })
  }

  const applied = skipRefused || refused.length === 0
  if (applied && changing.length > 0) await write(changing)
  return { applied, changed: changing.length, unchanged, refused }
}
