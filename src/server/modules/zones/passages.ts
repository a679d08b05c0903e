import { sql } from 'drizzle-orm'
import type { DeviceEvent } from '#contracts/agent-events.ts'
import { occupancyChanged } from '#contracts/zones.ts'
import { placeInTime } from '#domain/events/event-time.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { signal } from '#platform/live/signals.ts'

/** With a site's id: who is in one of its zones has changed, or which of its agents can be heard. Triggers send it too. */
export const presenceChanged = signal<string>('presence-changed')

export function announcePresence(
  work: ClientWork,
  { zoneId, siteId }: { zoneId: string; siteId: string },
): void {
  work.signal(presenceChanged, siteId)
  work.publish(occupancyChanged, { zoneId }, { siteId })
}

/** Moves holders in and out by these events of one site. The latest passage holds, so a late one changes nothing. */
export async function notePassages(
  work: ClientWork,
  siteId: string,
  arrivals: readonly { event: DeviceEvent }[],
): Promise<void> {
  const passages = arrivals
    .filter(({ event }) => event.passage && event.fobId && event.type === 'access-granted')
    .map(({ event: { passage, fobId, doorId, direction, at } }, place) => ({
      zoneId: passage?.zoneId,
      holderId: passage?.personId ?? fobId,
      fobId,
      doorId,
      inside: direction !== 'out',
      at: placeInTime(at, work.now).dateTime,
      place,
    }))
  if (passages.length === 0) return

  // Revisions are drawn in turn, so that "every change after this one" misses none.
  await takeTurn(work, 'presence')
  const { rows } = await work.db.execute<{ zoneId: string }>(sql`
    with latest as (
      select distinct on ("zoneId", "holderId") * from json_to_recordset(${JSON.stringify(passages)})
        as given("zoneId" uuid, "holderId" uuid, "fobId" uuid, "doorId" uuid, inside boolean, at timestamptz, place int)
      where "zoneId" in (select zone_id from zone where site_id = ${siteId})
      order by "zoneId", "holderId", at desc, place desc
    )
    insert into zone_presence (client_id, site_id, zone_id, holder_id, fob_id, door_id, inside, at, revision)
    select ${work.clientId}, ${siteId}, "zoneId", "holderId", "fobId", "doorId", inside, at,
      1 + place + coalesce((select max(revision) from zone_presence where zone_id = "zoneId"), 0)
    from latest
    on conflict (zone_id, holder_id) do update
    set fob_id = excluded.fob_id, door_id = excluded.door_id, inside = excluded.inside, at = excluded.at,
      revision = excluded.revision
    where zone_presence.at <= excluded.at
    returning zone_id as "zoneId"`)
  for (const zoneId of new Set(rows.map((row) => row.zoneId))) announcePresence(work, { zoneId, siteId })
}
