import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { GroupGrant, groupApi } from '#contracts/groups.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { ownsSite } from '#platform/http/actor.ts'
import { batchesOf } from '#platform/pacing.ts'
import { groupGrant } from '#schema/groups.ts'
import { checkGrants, grantKey } from './check-grants.ts'
import { type GroupRow, groups, lockGroup } from './group-store.ts'
import { readGrants } from './read-grants.ts'

/** Keeps one statement within PostgreSQL's limit on parameters. */
const ROWS_PER_INSERT = 2000

/**
 * Replaces a group's grants. Those beyond the caller's sites are left alone, and so are those
 * that stay the same, so that their doors are sent nothing.
 */
export async function setAccessDoors(
  work: ClientWork,
  { groupId, grants, version }: ParsedInputOf<typeof groupApi.setAccessDoors>,
): Promise<GroupRow> {
  const { db, clientId } = work
  const row = await lockGroup(work, groupId, version)
  const wanted = await checkGrants(work, grants)
  const held = await db.select().from(groupGrant).where(eq(groupGrant.groupId, groupId))

  const wantedKeys = new Set(wanted.map(grantKey))
  const heldKeys = new Set(held.map(grantKey))
  const removedIds = held
    .filter((it) => !wantedKeys.has(grantKey(it)) && ownsSite(work, it.siteId))
    .map((it) => it.groupGrantId)
  const added = wanted.filter((it) => !heldKeys.has(grantKey(it))).map((it) => ({ ...it, groupId, clientId }))
  if (added.some(({ siteId }) => !ownsSite(work, siteId))) {
    throw invalid(
      'grants',
      'You are limited to some sites, so you cannot grant a door group that every site shares',
    )
  }
  if (removedIds.length === 0 && added.length === 0) return row

  const before = await readGrants(work, groupId)
  await db.delete(groupGrant).where(isAnyOf(groupGrant.groupGrantId, removedIds))
  for (const batch of batchesOf(added, ROWS_PER_INSERT)) await db.insert(groupGrant).values(batch)
  const after = await readGrants(work, groupId)
  groups.audit(work, row, 'set-access-doors', {
    before: { grants: before.map(asAudited) },
    after: { grants: after.map(asAudited) },
  })
  return groups.touch(work, row)
}

function asAudited({
  doorId,
  doorGroupId,
  areaId,
  targetName,
  timeProfileId,
  timeProfileName,
}: GroupGrant): object {
  return { doorId, doorGroupId, areaId, targetName, timeProfileId, timeProfileName }
}
