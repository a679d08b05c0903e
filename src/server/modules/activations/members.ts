import { eq, type SQL } from 'drizzle-orm'
import { isAnyOf } from '#platform/database/columns.ts'
import type { AuditNote, ClientWork } from '#platform/database/work.ts'
import { lockRow } from '#platform/records/references.ts'
import { activation } from '#schema/activations.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'

/** What is activated: a fob, or a person and so all their fobs. */
export type MemberKey = { fobId: string } | { personId: string }

/** A locked fob, with its holder if it has one; or else a locked person. */
export interface MemberRow {
  fobId: string | null
  personId: string | null
  name: string
  siteId: string | null
}

export interface Member {
  key: MemberKey
  row: MemberRow
  /** Selects its own activations. */
  isOwn: SQL
  /** How the audit log refers to it. */
  subject: Omit<AuditNote, 'action'>
}

/** Changes to a member's activations take turns on its row, and need the right to edit it. */
export async function lockMember(work: ClientWork, key: MemberKey): Promise<Member> {
  if ('fobId' in key) {
    const { fobId, name, siteId, personId } = await lockRow(work, fob, key.fobId)
    const row = { fobId, personId, name, siteId }
    return { key: { fobId }, row, isOwn: eq(activation.fobId, fobId), subject: subjectOf(row) }
  }
  const { personId, name, siteId } = await lockRow(work, person, key.personId)
  const row = { fobId: null, personId, name, siteId }
  return { key: { personId }, row, isOwn: eq(activation.personId, personId), subject: subjectOf(row) }
}

export function subjectOf({ fobId, personId, name, siteId }: MemberRow): Omit<AuditNote, 'action'> {
  return { entity: fobId ? 'fob' : 'person', recordId: fobId ?? personId, label: name, siteId, personId }
}

/** Of a member, or of the member of an activation. */
export function memberIdOf({ fobId, personId }: Pick<MemberRow, 'fobId' | 'personId'>): string {
  return fobId ?? personId ?? ''
}

/** Selects their own activations. They are all fobs, or all people. */
export function isOfMembers(members: readonly MemberRow[]): SQL {
  return isAnyOf(members[0]?.fobId ? activation.fobId : activation.personId, members.map(memberIdOf))
}
