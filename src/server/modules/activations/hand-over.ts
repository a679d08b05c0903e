import { eq } from 'drizzle-orm'
import type { ClientWork } from '#platform/database/work.ts'
import { activation } from '#schema/activations.ts'
import { activateMany } from './activate-many.ts'
import { endActivations, TARGET_NAME } from './end-activations.ts'
import { lockMember } from './members.ts'

/** Ends one fob's activations, and gives the same to another, which has none. */
export async function handOverActivations(
  work: ClientWork,
  fromFobId: string,
  toFobId: string,
): Promise<void> {
  const giver = await lockMember(work, { fobId: fromFobId })
  const { row: member } = await lockMember(work, { fobId: toFobId })
  const { areaId, groupId, siteId, isPrimary, notes } = activation
  const held = await work.db
    .select({ target: { areaId, groupId, siteId, name: TARGET_NAME }, isPrimary, notes })
    .from(activation)
    .where(eq(activation.fobId, fromFobId))

  await endActivations(work, giver)
  await activateMany(
    work,
    held.map((it) => ({ member, target: it.target, notes: it.notes, primary: it.isPrimary ? 'yes' : 'no' })),
  )
}
