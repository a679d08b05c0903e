import type { ClientWork } from '#platform/database/work.ts'
import { forbidden } from '#platform/errors.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { findRow } from '#platform/records/references.ts'
import { group } from '#schema/groups.ts'

export type GroupRow = typeof group.$inferSelect

export const NAME_IN_USE = 'Name is already used by another group in the same place'

export const groups = new RecordStore(group, {
  label: (row) => row.name,
  clashes: { group_name_unique: { property: 'name', message: NAME_IN_USE } },
})

export async function lockGroup(work: ClientWork, groupId: string, version?: number): Promise<GroupRow> {
  if (work.siteIds) {
    const { name, siteId } = await findRow(work, group, groupId)
    if (siteId === null)
      throw forbidden(`${name} is shared by every site. You are limited to some, so you cannot change it`)
  }
  return groups.lock(work, groupId, version)
}
