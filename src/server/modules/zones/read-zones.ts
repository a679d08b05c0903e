import { eq, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Zone, zoneApi } from '#contracts/zones.ts'
import { clearedUpTo } from '#domain/access/presence.ts'
import { WallClock } from '#domain/time/wall-clock.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { notFound, only } from '#platform/errors.ts'
import { rightsOver } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { area } from '#schema/sites.ts'
import { countsSince, zone } from '#schema/zones.ts'

type Row = Awaited<ReturnType<typeof selectZones>>[number]

function selectZones({ db }: ClientWork) {
  return db
    .select({
      zoneId: zone.zoneId,
      name: zone.name,
      siteId: zone.siteId,
      siteName: area.name,
      timeZone: sql<string>`${area.timeZone}`,
      maxOccupancy: zone.maxOccupancy,
      antiPassback: zone.antiPassback,
      resetTime: zone.resetTime,
      forgivenAt: zone.forgivenAt,
      timeAndAttendance: zone.timeAndAttendance,
      doors: sql<Zone['doors']>`(
        select coalesce(json_agg(json_build_object('doorId', door_id, 'name', door.name, 'areaName', place.full_name,
          'online', online is true) order by natural_key(place.full_name), natural_key(door.name)), '[]')
        from door join area place using (area_id) left join controller_state using (controller_id)
        where door.zone_id = zone.zone_id)`,
      version: zone.version,
      createdAt: zone.createdAt,
    })
    .from(zone)
    .innerJoin(area, eq(area.areaId, zone.siteId))
    .$dynamic()
}

function clearedAtOf({ now }: ClientWork, row: Row): string {
  return new Date(clearedUpTo(row, Date.parse(now), new WallClock(row.timeZone))).toISOString()
}

async function findZone(work: ClientWork, zoneId: string): Promise<Row> {
  const [row] = await selectZones(work).where(eq(zone.zoneId, zoneId))
  if (!row) throw notFound('zone')
  return row
}

/** When the zone was last reset, or everyone in it forgiven. */
export async function loadClearing(
  work: ClientWork,
  zoneId: string,
): Promise<{ clearedAt: string; timeZone: string }> {
  const row = await findZone(work, zoneId)
  return { clearedAt: clearedAtOf(work, row), timeZone: row.timeZone }
}

async function present(context: Context, rows: readonly Row[]): Promise<Zone[]> {
  const clearings = rows.map((row) => ({ zoneId: row.zoneId, clearedAt: clearedAtOf(context, row) }))
  const counts = countsSince(sql`"clearedAt"`)
  const { rows: tallies } = await context.db.execute<
    Pick<Zone, 'zoneId' | 'occupancy' | 'unconfirmedCount'>
  >(sql`
    select "zoneId", count(*) filter (where ${counts})::int as occupancy,
      count(*) filter (where not ${counts})::int as "unconfirmedCount"
    from json_to_recordset(${JSON.stringify(clearings)}) as given("zoneId" uuid, "clearedAt" timestamptz)
    join zone_presence on zone_id = "zoneId" and inside group by "zoneId"`)
  return rows.map(({ forgivenAt: _forgivenAt, ...row }) => ({
    ...row,
    ...(tallies.find((it) => it.zoneId === row.zoneId) ?? { occupancy: 0, unconfirmedCount: 0 }),
    can: rightsOver(context.actor, 'ZONE', row.siteId),
  }))
}

export async function listZones(
  context: Context,
  query: ParsedInputOf<typeof zoneApi.list>,
): Promise<Page<Zone>> {
  const byName = naturalOrder(zone.name)
  const page = await listPage(context.db, query, {
    select: selectZones(context),
    table: zone,
    filters: [searchIn(query.query, zone.name), query.siteId && eq(zone.siteId, query.siteId)],
    sorts: { name: byName, siteName: [naturalOrder(area.name), byName] },
    id: zone.zoneId,
  })
  return { ...page, datums: await present(context, page.datums) }
}

export async function readZone(context: Context, { zoneId }: { zoneId: string }): Promise<Zone> {
  return only(await present(context, [await findZone(context, zoneId)]))
}
