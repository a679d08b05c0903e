import { eq, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { DoorGroup, doorGroupApi } from '#contracts/door-groups.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { rightsOver } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { doorGroup } from '#schema/door-groups.ts'
import { area } from '#schema/sites.ts'

const MEMBERS = sql`door_group_member member join door using (door_id) join area place using (area_id)
  where member.door_group_id = door_group.door_group_id`

function selectDoorGroups({ db }: Context) {
  return db
    .select({
      doorGroupId: doorGroup.doorGroupId,
      name: doorGroup.name,
      description: doorGroup.description,
      siteId: doorGroup.siteId,
      siteName: area.name,
      doors: sql<DoorGroup['doors']>`(
        select coalesce(json_agg(json_build_object('doorId', door_id, 'name', door.name, 'areaName', place.full_name)
          order by natural_key(place.full_name), natural_key(door.name)), '[]') from ${MEMBERS})`,
      groupCount: sql<number>`(
        select count(distinct group_id)::int from group_grant where group_grant.door_group_id = door_group.door_group_id)`,
      version: doorGroup.version,
      createdAt: doorGroup.createdAt,
    })
    .from(doorGroup)
    .leftJoin(area, eq(area.areaId, doorGroup.siteId))
    .$dynamic()
}

function present({ actor }: Context, row: Omit<DoorGroup, 'can'>): DoorGroup {
  return { ...row, can: rightsOver(actor, 'DOORGROUP', row.siteId) }
}

export async function listDoorGroups(
  context: Context,
  query: ParsedInputOf<typeof doorGroupApi.list>,
): Promise<Page<DoorGroup>> {
  const page = await listPage(context.db, query, {
    select: selectDoorGroups(context),
    table: doorGroup,
    filters: [
      searchIn(query.query, doorGroup.name, doorGroup.description),
      query.siteId && eq(doorGroup.siteId, query.siteId),
      query.doorId && sql`exists (select from ${MEMBERS} and door_id = ${query.doorId})`,
    ],
    sorts: { name: naturalOrder(doorGroup.name), createdAt: doorGroup.createdAt },
    id: doorGroup.doorGroupId,
  })
  return mapPage(page, (row) => present(context, row))
}

export async function readDoorGroup(
  context: Context,
  { doorGroupId }: { doorGroupId: string },
): Promise<DoorGroup> {
  const [row] = await selectDoorGroups(context).where(eq(doorGroup.doorGroupId, doorGroupId))
  if (!row) throw notFound('door group')
  return present(context, row)
}
