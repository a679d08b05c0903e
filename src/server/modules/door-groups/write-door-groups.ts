import { and, eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { doorGroupApi } from '#contracts/door-groups.ts'
import { owningSiteForNew } from '#modules/sites/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { referencedRows } from '#platform/records/references.ts'
import { doorGroup, doorGroupMember } from '#schema/door-groups.ts'
import { door } from '#schema/hardware.ts'

type DoorGroupRow = typeof doorGroup.$inferSelect

export const NAME_IN_USE = 'Name is already used by another door group'

export const doorGroups = new RecordStore(doorGroup, {
  label: (row) => row.name,
  clashes: { door_group_name_unique: { property: 'name', message: NAME_IN_USE } },
})

export async function createDoorGroup(
  work: ClientWork,
  { doorIds = [], ...values }: ParsedInputOf<typeof doorGroupApi.create>,
): Promise<DoorGroupRow> {
  const row = await doorGroups.insert(work, {
    ...values,
    siteId: await owningSiteForNew(work, values.siteId),
  })
  await setDoors(work, row, doorIds)
  return row
}

export async function updateDoorGroup(
  work: ClientWork,
  { doorGroupId, version, doorIds, ...changes }: ParsedInputOf<typeof doorGroupApi.update>,
): Promise<DoorGroupRow> {
  const row = await doorGroups.update(work, await doorGroups.lock(work, doorGroupId, version), changes)
  return doorIds && (await setDoors(work, row, doorIds)) ? doorGroups.touch(work, row) : row
}

/** Returns whether anything changed. Doors that stay are left alone, so that their controllers are sent nothing. */
async function setDoors(work: ClientWork, row: DoorGroupRow, doorIds: readonly string[]): Promise<boolean> {
  const { db, clientId } = work
  const { doorGroupId } = row
  const doorFor = await referencedRows(work, door, doorIds)
  const wanted = [...new Set(doorIds)].map((doorId) => doorFor(doorId, 'doorIds'))
  const stray = wanted.find(({ siteId }) => row.siteId !== null && siteId !== row.siteId)
  if (stray)
    throw invalid(
      'doorIds',
      `${stray.name} is at another site. Only a door group with no site can span sites`,
    )

  const isIts = eq(doorGroupMember.doorGroupId, doorGroupId)
  const held = (await db.select().from(doorGroupMember).where(isIts)).map(({ doorId }) => doorId)
  const removed = held.filter((doorId) => !doorIds.includes(doorId))
  const added = wanted.filter(({ doorId }) => !held.includes(doorId))
  if (removed.length === 0 && added.length === 0) return false

  await db.delete(doorGroupMember).where(and(isIts, isAnyOf(doorGroupMember.doorId, removed)))
  if (added.length > 0) {
    await db
      .insert(doorGroupMember)
      .values(added.map(({ doorId, siteId }) => ({ doorGroupId, doorId, siteId, clientId })))
  }
  doorGroups.audit(work, row, 'set-access-doors', {
    before: { doorIds: held },
    after: { doorIds: wanted.map(({ doorId }) => doorId) },
  })
  return true
}
