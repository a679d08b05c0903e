import { and, eq, getTableColumns, isNotNull, type SQL, sql } from 'drizzle-orm'
import { isAnyOf } from '#platform/database/columns.ts'
import { insertRows } from '#platform/database/many-rows.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, notFound } from '#platform/errors.ts'
import { activation, endedActivation } from '#schema/activations.ts'
import {
  isOfMembers,
  lockMember,
  type Member,
  type MemberKey,
  type MemberRow,
  memberIdOf,
  subjectOf,
} from './members.ts'

export const TARGET_NAME = sql<string>`coalesce(
  (select full_name from area where area.area_id = activation.area_id),
  (select name from "group" where "group".group_id = activation.group_id))`

export const BEYOND_YOUR_SITES = 'This activation reaches beyond your sites, so you cannot end it'

/** Moves a member's activations into history. Those beyond the caller's sites are left alone. */
export function endActivations(work: ClientWork, member: Member, which?: SQL): Promise<number> {
  return endActivationsOfMany(work, [member.row], which)
}

export async function endActivationsOfMany(
  work: ClientWork,
  members: readonly MemberRow[],
  which?: SQL,
): Promise<number> {
  const { db, now } = work
  const ended = await db
    .delete(activation)
    .where(and(isOfMembers(members), which))
    .returning({ ...getTableColumns(activation), targetName: TARGET_NAME })
  await insertRows(
    db,
    endedActivation,
    ended.map((row) => ({ ...row, dateRemoved: now })),
  )

  const byId = new Map(members.map((member) => [memberIdOf(member), member]))
  for (const row of ended) {
    const member = byId.get(memberIdOf(row))
    if (!member) continue
    const { activationId, areaId, groupId, targetName } = row
    work.audit({
      ...subjectOf(member),
      action: 'deactivate',
      before: { activationId, areaId, groupId, targetName },
    })
  }
  await promoteOldestAreas(work, ended.filter((row) => row.isPrimary).map(memberIdOf))
  return ended.length
}

/** A fob that still has an area always has a home. */
async function promoteOldestAreas({ db }: ClientWork, fobIds: readonly string[]): Promise<void> {
  if (fobIds.length === 0) return
  const oldest = db
    .selectDistinctOn([activation.fobId], { activationId: activation.activationId })
    .from(activation)
    .where(and(isAnyOf(activation.fobId, fobIds), isNotNull(activation.areaId)))
    .orderBy(activation.fobId, activation.dateAdded)
  await db
    .update(activation)
    .set({ isPrimary: true })
    .where(sql`${activation.activationId} = any(array(${oldest}))`)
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
  throw isVisible ? forbidden(BEYOND_YOUR_SITES) : notFound('activation')
}
