import { randomUUID } from 'node:crypto'
import { and, eq } from 'drizzle-orm'
import { isAnyOf } from '#platform/database/columns.ts'
import { insertRows } from '#platform/database/many-rows.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { activation } from '#schema/activations.ts'
import { type MemberRow, subjectOf } from './members.ts'

export interface NewActivation {
  member: MemberRow
  target: { areaId: string | null; groupId: string | null; name: string; siteId: string | null }
  /** `instead` takes over from the home that the fob has. */
  primary: 'no' | 'yes' | 'instead'
  notes?: string | null
}

/** For imports and bulk actions, which have checked the rules and locked the members. None of these is in force yet. */
export async function activateMany(work: ClientWork, requests: readonly NewActivation[]): Promise<void> {
  const { db, clientId, now } = work
  const moving = requests.flatMap(({ member, primary }) => (primary === 'instead' && member.fobId) || [])
  if (moving.length > 0) {
    await db
      .update(activation)
      .set({ isPrimary: false })
      .where(and(isAnyOf(activation.fobId, moving), eq(activation.isPrimary, true)))
  }

  const rows = requests.map(({ member, target: { name: targetName, ...target }, primary, notes }) => {
    const { fobId, personId } = member
    const values = {
      activationId: randomUUID(),
      ...target,
      isPrimary: primary !== 'no',
      ...(notes && { notes }),
    }
    work.audit({
      ...subjectOf(member),
      action: 'activate',
      after: { ...values, targetName },
    })
    return { ...values, fobId, personId: fobId ? null : personId, clientId, dateAdded: now }
  })
  await insertRows(db, activation, rows)
}
