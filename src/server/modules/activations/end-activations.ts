import { and, eq, getTableColumns, isNotNull, type SQL, sql } from 'drizzle-orm'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, notFound } from '#platform/errors.ts'
import { activation, endedActivation } from '#schema/activations.ts'
import { lockMember, type Member, type MemberKey } from './members.ts'

const TARGET_NAME = sql<string>`coalesce(
  (select full_name from area where area.area_id = activation.area_id),
  (select name from "group" where "group".group_id = activation.group_id))`

/** Moves a member's activations into history. Those beyond the caller's sites are left alone. */
export async function endActivations(work: ClientWork, member: Member, which?: SQL): Promise<number> {
  const { db, now } = work
  const ended = await db
    .delete(activation)
    .where(and(member.isOwn, which))
    .returning({ ...getTableColumns(activation), targetName: TARGET_NAME })
  if (ended.length === 0) return 0

  await db.insert(endedActivation).values(ended.map((row) => ({ ...row, dateRemoved: now })))
  for (const { activationId, areaId, groupId, targetName } of ended) {
    work.audit({
      ...member.subject,
      action: 'deactivate',
      before: { activationId, areaId, groupId, targetName },
    })
  }
  if (ended.some((row) => row.isPrimary)) await promoteOldestArea(work, member)
  return ended.length
}

/** A fob that still has an area always has a home. */
async function promoteOldestArea({ db }: ClientWork, member: Member): Promise<void> {
  const oldest = db
    .select({ activationId: activation.activationId })
    .from(activation)
    .where(and(member.isOwn, isNotNull(activation.areaId)))
    .orderBy(activation.dateAdded)
    .limit(1)
  await db.update(activation).set({ isPrimary: true }).where(eq(activation.activationId, oldest))
}

export async function endAllActivations(work: ClientWork, key: MemberKey): Promise<number> {
  return endActivations(work, await lockMember(work, key))
}

/** For a change of rules that some activations no longer meet, whoever's they are. */
export async function endActivationsWhere(work: ClientWork, which: SQL): Promise<void> {
  const { fobId, personId } = activation
  for (const row of await work.db.selectDistinct({ fobId, personId }).from(activation).where(which)) {
    const key = row.fobId ? { fobId: row.fobId } : { personId: row.personId ?? '' }
    await endActivations(work, await lockMember(work, key), which)
  }
}

export async function endOneActivation(
  work: ClientWork,
  key: MemberKey & { activationId: string },
): Promise<void> {
  const member = await lockMember(work, key)
  const isIt = eq(activation.activationId, key.activationId)
  if ((await endActivations(work, member, isIt)) > 0) return

  const isVisible = (await work.db.$count(activation, and(member.isOwn, isIt))) > 0
  throw isVisible
    ? forbidden('This activation reaches beyond your sites, so you cannot end it')
    : notFound('activation')
}
