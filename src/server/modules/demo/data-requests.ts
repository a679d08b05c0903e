import { randomUUID } from 'node:crypto'
import { eq, sql } from 'drizzle-orm'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { user } from '#schema/identity.ts'
import { erasure } from '#schema/privacy.ts'

/** An erasure from before the invented history, and the office's looks at a few residents' events. */
export async function addDataRequests({ db, now }: OpenWork): Promise<void> {
  const named = async (username: string) =>
    only(await db.select().from(user).where(eq(user.username, username)))
  const [{ clientId, displayName }, office] = [await named('owner'), await named('office')]
  const at = addMs(now, -40 * DAY_MS)
  await db.insert(erasure).values({
    clientId,
    personId: randomUUID(),
    reference: 'DSR-014',
    requestedBy: displayName,
    requestedAt: at,
    waitingFor: [],
    sweptAt: at,
    finishedAt: at,
  })
  await db.execute(sql`
    insert into movement_view (client_id, person_id, user_id, viewer_name, kind, hour, at)
    select ${clientId}, person_id, ${office.userId}, ${office.displayName}, 'events', date_trunc('hour', at), at
    from (select person_id from person where client_id = ${clientId} order by name limit 5) viewed,
      lateral (select ${now}::timestamptz - days * interval '1 day' as at from unnest(array[2, 9]) days) looks`)
}
