import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { groupApi } from '#contracts/groups.ts'
import { followGroupToSite, requireGroupWithinLimits } from '#modules/activations/index.ts'
import { checkOwningSite, owningSiteForNew } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden } from '#platform/errors.ts'
import { groupGrant } from '#schema/groups.ts'
import { type GroupRow, groups, lockGroup } from './group-store.ts'
import { checkParent } from './group-tree.ts'
import { setAccessDoors } from './set-access-doors.ts'

export async function createGroup(
  work: ClientWork,
  input: ParsedInputOf<typeof groupApi.create>,
): Promise<GroupRow> {
  if (input.parentGroupId) await checkParent(work, input.parentGroupId)
  return groups.insert(work, { ...input, siteId: await owningSiteForNew(work, input.siteId) })
}

export async function updateGroup(
  work: ClientWork,
  { groupId, version, ...changes }: ParsedInputOf<typeof groupApi.update>,
): Promise<GroupRow> {
  const before = await lockGroup(work, groupId, version)
  // A parent that the caller cannot see may stay as it is.
  if (changes.parentGroupId && changes.parentGroupId !== before.parentGroupId)
    await checkParent(work, changes.parentGroupId, groupId)
  await checkOwningSite(work, changes.siteId)
  if (changes.passesLockdown !== undefined && changes.passesLockdown !== before.passesLockdown) {
    await requireGroupWithinLimits(work, before, 'passesLockdown')
  }

  const after = await groups.update(work, before, changes)
  if (after.siteId !== before.siteId) await followGroupToSite(work, after)
  return after
}

/** Its grants go with it, and are audited as they go. Members and sub-groups keep it from being deleted. */
export async function deleteGroup(work: ClientWork, { groupId }: { groupId: string }): Promise<void> {
  const row = await setAccessDoors(work, { groupId, grants: [] })
  const hidden = await work.wholeClient(({ db }) => db.$count(groupGrant, eq(groupGrant.groupId, groupId)))
  if (hidden > 0) throw forbidden(`${row.name} grants doors beyond your sites, so you cannot delete it`)
  await groups.remove(work, row)
}
