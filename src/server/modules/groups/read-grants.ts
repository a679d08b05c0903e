import { eq, sql } from 'drizzle-orm'
import type { Page } from '#contracts/core/lists.ts'
import type { GroupGrant } from '#contracts/groups.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { findRow } from '#platform/records/references.ts'
import { doorGroup } from '#schema/door-groups.ts'
import { group, groupGrant } from '#schema/groups.ts'
import { door } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'
import { timeProfile } from '#schema/time-profiles.ts'

const DOOR_COUNT = sql<number>`case when ${groupGrant.doorId} is not null then 1
  when ${groupGrant.doorGroupId} is not null then (
    select count(*)::int from door_group_member member where member.door_group_id = ${groupGrant.doorGroupId}) else (
  select count(*)::int from door under join area place using (area_id)
  where under.site_id = ${groupGrant.siteId} and ${groupGrant.areaId} = any(place.path)) end`

/** Door groups, and then in the order of their places, with an area before the doors that are in it. */
export function readGrants({ db, siteIds }: ClientWork, groupId: string): Promise<GroupGrant[]> {
  return db
    .select({
      doorId: groupGrant.doorId,
      doorGroupId: groupGrant.doorGroupId,
      areaId: groupGrant.areaId,
      targetName: sql<string>`coalesce(${door.name}, ${doorGroup.name}, ${area.fullName})`,
      placeName: sql<string | null>`case when ${door.doorId} is not null then ${area.fullName} end`,
      doorCount: DOOR_COUNT,
      timeProfileId: groupGrant.timeProfileId,
      timeProfileName: timeProfile.name,
      isFixed: sql<boolean>`${siteIds !== null} and ${groupGrant.siteId} is null`,
    })
    .from(groupGrant)
    .leftJoin(door, eq(door.doorId, groupGrant.doorId))
    .leftJoin(doorGroup, eq(doorGroup.doorGroupId, groupGrant.doorGroupId))
    .leftJoin(area, eq(area.areaId, sql`coalesce(${groupGrant.areaId}, ${door.areaId})`))
    .leftJoin(timeProfile, eq(timeProfile.timeProfileId, groupGrant.timeProfileId))
    .where(eq(groupGrant.groupId, groupId))
    .orderBy(
      sql`${naturalOrder(area.fullName)} nulls first`,
      naturalOrder(doorGroup.name),
      sql`${naturalOrder(door.name)} nulls first`,
      sql`${timeProfile.profileNumber} nulls first`,
    )
}

export async function listAccessDoors(
  work: ClientWork,
  { groupId }: { groupId: string },
): Promise<Page<GroupGrant>> {
  await findRow(work, group, groupId)
  const datums = await readGrants(work, groupId)
  return { datums, totalCount: datums.length }
}
