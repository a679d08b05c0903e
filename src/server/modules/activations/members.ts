import { eq, type SQL } from 'drizzle-orm'
import type { AuditNote, ClientWork } from '#platform/database/work.ts'
import { lockRow } from '#platform/records/references.ts'
import { activation } from '#schema/activations.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'

/** What is activated: a fob, or a person and so all their fobs. */
export type MemberKey = { fobId: string } | { personId: string }

export interface Member {
  key: MemberKey
  /** Selects its own activations. */
  isOwn: SQL
  /** How the audit log refers to it. */
  subject: Omit<AuditNote, 'action'>
}

/** Changes to a member's activations take turns on its row, and need the right to edit it. */
export async function lockMember(work: ClientWork, key: MemberKey): Promise<Member> {
  if ('fobId' in key) {
    const { fobId, name, siteId, personId } = await lockRow(work, fob, key.fobId)
    const subject = { entity: 'fob', recordId: fobId, label: name, siteId, personId }
    return { key: { fobId }, isOwn: eq(activation.fobId, fobId), subject }
  }
  const { personId, name, siteId } = await lockRow(work, person, key.personId)
  const subject = { entity: 'person', recordId: personId, label: name, siteId, personId }
  return { key: { personId }, isOwn: eq(activation.personId, personId), subject }
}
