import { eq, gte, lt, type SQL, sql } from 'drizzle-orm'
import type { EventFilters } from '#contracts/events.ts'
import { LATE_MINUTES } from '#domain/events/event-time.ts'
import type { AlarmPriority } from '#domain/events/event-types.ts'
import { isWithinArea } from '#modules/sites/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { everyFilter, type Filter, searchIn, whether } from '#platform/records/list.ts'
import { event } from '#schema/by-hand/event.ts'
import { controller, door } from '#schema/hardware.ts'

const SEARCHED_DETAILS = ['keycode', 'numberPlate', 'fobName', 'personName', 'homeName', 'invitationName']

/** Each half has an index, which an OR of the two would not use. An alarm has a cause where its event alone raises less. */
const IS_RAISED = sql`("event".event_id, "event".date_time) in (
  select event_id, date_time from event own where own.alarm_priority > 0
  union all select event_id, date_time from event_alarm where cause is not null)`
const ITS_ALARM = sql`event_alarm held where held.client_id = "event".client_id and held.event_id = "event".event_id`
const IS_NOT_RAISED = sql`"event".alarm_priority = 0 and not exists (select from ${ITS_ALARM})`

/** An event's own priority, or the higher one that a trigger or a suspected copy gave it. */
export const raisedPriority = sql<AlarmPriority>`greatest("event".alarm_priority, (select held.alarm_priority from ${ITS_ALARM}))`

/** A read at one's own door is one's own business. Who another site's fob belongs to is not, nor a hidden resident's guest. */
export function showsHolder({ siteIds }: ClientWork): SQL<boolean> {
  if (!siteIds) return sql`true`
  return sql`(("event".fob_id is null and "event".door_unlock_invitation_id is null)
    or exists (select from door_unlock_invitation used where used.door_unlock_invitation_id = "event".door_unlock_invitation_id)
    or exists (select from fob where fob.fob_id = "event".fob_id)
    or exists (select from person where person.person_id = "event".person_id))`
}

/** ISO 8601 has a year 0 and offsets of 23 hours, and PostgreSQL reads neither. */
export function asTimestamp(instant: string): SQL {
  return sql`to_timestamp(${Date.parse(instant) / 1000})`
}

/** The ids are looked up first, so that the planner can tell a quiet corner from a whole estate. */
async function isInArea({ db }: ClientWork, areaId: string): Promise<SQL> {
  const doors = await db.select({ id: door.doorId }).from(door).where(isWithinArea(door.areaId, areaId))
  const controllers = await db
    .select({ id: controller.controllerId })
    .from(controller)
    .where(isWithinArea(controller.areaId, areaId))
  const [atDoor, atController] = [
    isAnyOf(
      event.doorId,
      doors.map(({ id }) => id),
    ),
    isAnyOf(
      event.controllerId,
      controllers.map(({ id }) => id),
    ),
  ]
  return sql`(${atDoor} or (${event.doorId} is null and ${atController}))`
}

/** Nothing, if no filter is set. */
export async function conditionFor(work: ClientWork, query: EventFilters): Promise<SQL | undefined> {
  const isShown = showsHolder(work)
  const details = SEARCHED_DETAILS.map(
    (key) => sql`case when ${isShown} then ${event.details} ->> ${key} end`,
  )
  const filters: Filter[] = [
    searchIn(query.query, event.doorName, event.areaName, event.controllerName, event.deviceName, ...details),
    (query.fobId ?? query.personId ?? query.doorUnlockInvitationId) && isShown,
    query.doorId && eq(event.doorId, query.doorId),
    query.controllerId && eq(event.controllerId, query.controllerId),
    query.deviceId && eq(event.deviceId, query.deviceId),
    query.siteId && eq(event.siteId, query.siteId),
    query.areaId && (await isInArea(work, query.areaId)),
    query.fobId && eq(event.fobId, query.fobId),
    query.personId && eq(event.personId, query.personId),
    query.doorUnlockInvitationId && eq(event.doorUnlockInvitationId, query.doorUnlockInvitationId),
    query.groupId &&
      sql`${event.fobId} in (select fob_id from fob_activation where group_id = ${query.groupId})`,
    query.eventType && eq(event.eventType, query.eventType),
    // By its type, which has an index.
    query.granted !== undefined && eq(event.eventType, query.granted ? 'access-granted' : 'access-refused'),
    query.reason && eq(event.reason, query.reason),
    query.direction && eq(event.direction, query.direction),
    query.raised !== undefined && (query.raised ? IS_RAISED : IS_NOT_RAISED),
    whether(
      query.late,
      sql`${event.receivedAt} - ${event.dateTime} >= make_interval(mins => ${LATE_MINUTES})`,
    ),
    query.from && gte(event.dateTime, asTimestamp(query.from)),
    query.to && lt(event.dateTime, asTimestamp(query.to)),
  ]
  return everyFilter(filters)
}
