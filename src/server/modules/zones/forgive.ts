import { and, eq, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { zoneApi } from '#contracts/zones.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { zone, zonePresence } from '#schema/zones.ts'
import { announcePresence } from './passages.ts'
import { zones } from './write-zones.ts'

/** It is dated no earlier than what it forgives, which an agent whose clock is a little fast may have stamped. */
export async function forgive(
  work: ClientWork,
  { zoneId, presenceId }: ParsedInputOf<typeof zoneApi.forgive>,
): Promise<void> {
  const { db, now } = work
  const row = await zones.lock(work, zoneId)
  await takeTurn(work, 'presence')
  const inZone = sql`zone_presence every where every.zone_id = ${zoneId}`

  if (presenceId) {
    const [forgiven] = await db
      .update(zonePresence)
      .set({
        forgivenAt: sql`greatest(${now}::timestamptz, at)`,
        revision: sql`(select max(revision) + 1 from ${inZone})`,
      })
      .where(and(eq(zonePresence.zoneId, zoneId), eq(zonePresence.presenceId, presenceId)))
      .returning()
    if (!forgiven) throw invalid('presenceId', `They have not been in ${row.name}`)
    zones.audit(work, row, 'forgive', { after: { fobId: forgiven.fobId } })
  } else {
    await db
      .update(zone)
      .set({ forgivenAt: sql`(select greatest(${now}::timestamptz, max(at)) from ${inZone})` })
      .where(eq(zone.zoneId, zoneId))
    zones.audit(work, row, 'forgive-everyone')
  }
  announcePresence(work, row)
}
