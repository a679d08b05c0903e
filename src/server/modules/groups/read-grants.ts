import { eq, sql } from 'drizzle-orm'
import type { Page } from '#contracts/core/lists.ts'
import type { GroupGrant } from '#contracts/groups.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { findRow } from '#platform/records/references.ts'
import { group, groupGrant } from '#schema/groups.ts'
import { door } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'
import { timeProfile } from '#schema/time-profiles.ts'

const DOOR_COUNT = sql<number>`case when ${groupGrant.doorId} is not null then 1 else (
  select count(*)::int from door under join area place using (area_id)
  where under.site_id = ${groupGrant.siteId} and ${groupGrant.areaId} = any(place.path)) end`

/** In the order of their places, with an area before the doors that are in it. */
export function readGrants({ db }: ClientWork, groupId: string): Promise<GroupGrant[]> {
  return db
    .select({
      doorId: groupGrant.doorId,
      areaId: groupGrant.areaId,
      targetName: sql<string>`coalesce(${door.name}, ${area.fullName})`,
      placeName: sql<string | null>`case when ${door.doorId} is not null then ${area.fullName} end`,
      doorCount: DOOR_COUNT,
      timeProfileId: groupGrant.timeProfileId,
      timeProfileName: timeProfile.name,
    })
    .from(groupGrant)
    .leftJoin(door, eq(door.doorId, groupGrant.doorId))
    .innerJoin(area, eq(area.areaId, sql`coalesce(${groupGrant.areaId}, ${door.areaId})`))
    .leftJoin(timeProfile, eq(timeProfile.timeProfileId, groupGrant.timeProfileId))
    .where(eq(groupGrant.groupId, groupId))
    .orderBy(
      naturalOrder(area.fullName),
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
