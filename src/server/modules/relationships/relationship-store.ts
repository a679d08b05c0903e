import { and, eq, isNull } from 'drizzle-orm'
import type { RelationshipKind } from '#contracts/reach.ts'
import { nameOfMark } from '#modules/sites/index.ts'
import type { AuditValues } from '#platform/database/tables.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, invalid, notFound, only } from '#platform/errors.ts'
import { requireVersion } from '#platform/records/edits.ts'
import { findRow } from '#platform/records/references.ts'
import { relationship } from '#schema/relationships.ts'

export type RelationshipRow = typeof relationship.$inferSelect
type Terms = Partial<
  Pick<RelationshipRow, 'kind' | 'isSettingUp' | 'residents' | 'editsDetails' | 'groupIds' | 'endedAt'>
>

export const KIND_NOUNS: Record<RelationshipKind, string> = {
  managing: 'a manager',
  engineer: 'an installer',
  contractor: 'a contractor',
}

/** Changes to a client's relationships take turns, as one can end another. */
export function takeRelationshipsTurn(work: ClientWork): Promise<void> {
  return takeTurn(work, 'relationships')
}

export async function otherNameOf({ db }: ClientWork, { relationshipId }: RelationshipRow): Promise<string> {
  const rows = await db
    .select({ name: nameOfMark(relationship.relationshipId) })
    .from(relationship)
    .where(eq(relationship.relationshipId, relationshipId))
  return only(rows).name ?? ''
}

/** The log names a relationship by the other client, whose row a `RecordStore` could not see. */
export async function auditRelationship(
  work: ClientWork,
  row: RelationshipRow,
  action: string,
  values: { before?: AuditValues; after?: AuditValues } = {},
): Promise<void> {
  const label = await otherNameOf(work, row)
  work.audit({ entity: 'relationship', action, recordId: row.relationshipId, label, ...values })
}

/** One that is in force, held for editing. */
export async function lockRelationship(
  work: ClientWork,
  relationshipId: string,
  { kind, version }: { kind?: RelationshipKind; version?: number | undefined } = {},
): Promise<RelationshipRow> {
  await takeRelationshipsTurn(work)
  const row = await findRow(work, relationship, relationshipId)
  if (kind && row.kind !== kind) throw notFound('relationship')
  if (row.endedAt) throw conflict('This relationship has already ended')
  requireVersion(row, version, 'this relationship')
  return row
}

export async function changeRelationship(
  work: ClientWork,
  before: RelationshipRow,
  terms: Terms,
  action = 'update',
): Promise<RelationshipRow> {
  const keys = (Object.keys(terms) as (keyof Terms)[]).filter(
    (key) => terms[key] !== undefined && String(terms[key]) !== String(before[key]),
  )
  if (keys.length === 0) return before
  const after = only(
    await work.db
      .update(relationship)
      .set({ ...terms, version: before.version + 1 })
      .where(eq(relationship.relationshipId, before.relationshipId))
      .returning(),
  )
  const valuesOf = (row: RelationshipRow): AuditValues =>
    Object.fromEntries(keys.map((key) => [key, row[key]]))
  await auditRelationship(work, after, action, { before: valuesOf(before), after: valuesOf(after) })
  return after
}

export async function findInForce(
  { db }: ClientWork,
  otherClientId: string,
): Promise<RelationshipRow | undefined> {
  const isWithIt = and(eq(relationship.otherClientId, otherClientId), isNull(relationship.endedAt))
  return (await db.select().from(relationship).where(isWithIt))[0]
}

/**
 * Two clients have one relationship at a time. An ended one is taken up again, so that the other client finds its own
 * old fobs, still disabled, instead of clashing with keycodes that it cannot see.
 */
export async function beginRelationship(
  work: ClientWork,
  otherClientId: string,
  terms: Terms & { kind: RelationshipKind },
  property: string,
): Promise<RelationshipRow> {
  const { db, clientId, now } = work
  await takeRelationshipsTurn(work)
  const [earlier] = await db.select().from(relationship).where(eq(relationship.otherClientId, otherClientId))
  if (earlier && !earlier.endedAt) {
    const name = await otherNameOf(work, earlier)
    throw invalid(property, `${name} already has access, as ${KIND_NOUNS[earlier.kind]}. End that first`)
  }
  if (earlier) {
    const { isSettingUp = false, residents = 'hidden', editsDetails = false, groupIds = [], kind } = terms
    return changeRelationship(
      work,
      earlier,
      { kind, isSettingUp, residents, editsDetails, groupIds, endedAt: null },
      'grant',
    )
  }
  const row = only(
    await db
      .insert(relationship)
      .values({ ...terms, clientId, otherClientId, createdAt: now })
      .returning(),
  )
  await auditRelationship(work, row, 'grant', { after: { ...terms } })
  return row
}
