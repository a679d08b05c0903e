import { and, eq, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Permission } from '#contracts/permissions.ts'
import type { Occupant, zoneApi } from '#contracts/zones.ts'
import type { Context } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { fob } from '#schema/credentials.ts'
import { door } from '#schema/hardware.ts'
import { person } from '#schema/people.ts'
import { countsSince, zonePresence } from '#schema/zones.ts'
import { loadClearing } from './read-zones.ts'

/** Everyone is listed, so that the count is right. Row-level security and the caller's permissions decide who is named. */
export async function listOccupants(
  context: Context,
  query: ParsedInputOf<typeof zoneApi.occupants>,
): Promise<Page<Occupant>> {
  const { db, actor } = context
  const { clearedAt, timeZone } = await loadClearing(context, query.zoneId)
  const ifHeld = (permission: Permission): SQL => (actor.permissions.has(permission) ? sql`true` : sql`false`)
  const isHolder = and(eq(person.personId, zonePresence.holderId), ifHeld('PERSON_READ'))
  const isFob = and(eq(fob.fobId, zonePresence.fobId), ifHeld('FOB_READ'))

  const page = await listPage(db, query, {
    select: db
      .select({
        presenceId: zonePresence.presenceId,
        personId: person.personId,
        personName: person.name,
        fobId: fob.fobId,
        fobName: fob.name,
        doorName: door.name,
        enteredAt: zonePresence.at,
      })
      .from(zonePresence)
      .leftJoin(person, isHolder)
      .leftJoin(fob, isFob)
      .leftJoin(door, eq(door.doorId, zonePresence.doorId))
      .$dynamic(),
    table: zonePresence,
    filters: [
      eq(zonePresence.zoneId, query.zoneId),
      countsSince(clearedAt),
      searchIn(
        query.query,
        sql`(select ${person.name} from ${person} where ${isHolder})`,
        sql`(select ${fob.name} from ${fob} where ${isFob})`,
      ),
    ],
    sorts: { enteredAt: zonePresence.at },
    id: zonePresence.presenceId,
  })
  return mapPage(page, (row) => ({ ...row, timeZone }))
}
