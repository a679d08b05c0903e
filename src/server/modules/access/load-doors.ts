import { eq, isNull, sql } from 'drizzle-orm'
import { covers, strictestOf } from '#domain/access/lockdown.ts'
import type { DoorRules, ZoneRules } from '#domain/access/rules.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { door } from '#schema/hardware.ts'
import { lockdown } from '#schema/lockdowns.ts'
import { zone } from '#schema/zones.ts'
import { doorRulesOf } from './load-rules.ts'

type DoorRow = typeof door.$inferSelect
export type LockdownRow = typeof lockdown.$inferSelect

export function loadLockdownsInForce({ db }: ClientWork): Promise<LockdownRow[]> {
  return db.select().from(lockdown).where(isNull(lockdown.endedAt))
}

/** Returns how to give any of these doors' rules in full, as its controller is to hold them. */
export async function loadDoorRules(
  work: ClientWork,
  doors: readonly DoorRow[],
  lockdowns: readonly LockdownRow[],
): Promise<(row: DoorRow) => DoorRules> {
  const zones = await loadZoneRules(
    work,
    doors.flatMap((row) => row.zoneId ?? []),
  )
  return (row) => ({
    ...doorRulesOf(row),
    holdOpenProfileId: row.holdOpenProfileId ?? undefined,
    lockdown: strictestOf(lockdowns.filter((it) => covers(it, row))),
    zone: zones.find(({ zoneId }) => zoneId === row.zoneId),
  })
}

async function loadZoneRules({ db }: ClientWork, zoneIds: readonly string[]): Promise<ZoneRules[]> {
  if (zoneIds.length === 0) return []
  const { zoneId, antiPassback, maxOccupancy, resetTime, forgivenAt } = zone
  const controllerIds = sql<string[]>`json_agg(distinct ${door.controllerId} order by ${door.controllerId})`
  return db
    .select({ zoneId, antiPassback, maxOccupancy, resetTime, forgivenAt, controllerIds })
    .from(zone)
    .innerJoin(door, eq(door.zoneId, zoneId))
    .where(isAnyOf(zoneId, zoneIds))
    .groupBy(zoneId, zone.clientId)
}
