import { and, eq } from 'drizzle-orm'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, invalid, notFound } from '#platform/errors.ts'
import { activation } from '#schema/activations.ts'
import { settlePrimary } from './activate.ts'
import { lockMember, type MemberKey } from './members.ts'

interface Edit {
  activationId: string
  notes?: string | null
  primary?: boolean
}

export async function editActivation(
  work: ClientWork,
  edit: MemberKey & Edit,
): Promise<{ activationId: string }> {
  const { db } = work
  const member = await lockMember(work, edit)
  const isIt = and(member.isOwn, eq(activation.activationId, edit.activationId))
  const [before] = await db.select().from(activation).where(isIt).for('update')
  if (!before) {
    throw (await db.$count(activation, isIt)) > 0
      ? forbidden('This activation reaches beyond your sites, so you cannot change it')
      : notFound('activation')
  }

  const { activationId, areaId, groupId } = before
  const { notes = before.notes, primary: isPrimary = before.isPrimary } = edit
  if (before.isPrimary && !isPrimary)
    throw invalid('primary', 'Make another of its areas the primary one instead')
  if (isPrimary && !before.areaId) throw invalid('primary', 'Only an activation to an area can be primary')
  if (isPrimary && !before.isPrimary && !(await settlePrimary(work, member, before, true)))
    throw invalid('primary', 'Its home is beyond your sites, so you cannot move it')
  if (notes === before.notes && isPrimary === before.isPrimary) return { activationId }

  await db.update(activation).set({ notes, isPrimary }).where(isIt)
  work.audit({
    ...member.subject,
    action: 'edit-activation',
    before: { notes: before.notes, isPrimary: before.isPrimary },
    after: { activationId, areaId, groupId, notes, isPrimary },
  })
  return { activationId }
}
