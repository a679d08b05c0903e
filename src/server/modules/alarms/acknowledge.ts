import { and, isNull } from 'drizzle-orm'
import { EVENT_TYPE_LABELS } from '#domain/events/event-types.ts'
import { allOf } from '#domain/words.ts'
import { readEvents } from '#modules/events/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { conflict, invalid } from '#platform/errors.ts'
import type { Context } from '#platform/http/handler.ts'
import { eventAlarm } from '#schema/alarms.ts'
import { announceAlarms } from './raise.ts'

/** The first to acknowledge an alarm is the one on record. Returns how many this was the first for. */
export async function acknowledgeAlarms(
  context: Context,
  { eventAlarmIds, note = null }: { eventAlarmIds: string[]; note?: string | null | undefined },
): Promise<{ acknowledged: number }> {
  const { db, actor, now } = context
  const isGiven = isAnyOf(eventAlarm.eventAlarmId, eventAlarmIds)
  // In one order, so that two people who each acknowledge many cannot deadlock.
  const given = await db.select().from(eventAlarm).where(isGiven).orderBy(eventAlarm.eventId).for('update')
  if (given.length < new Set(eventAlarmIds).size)
    throw invalid('eventAlarmIds', 'One of these alarms was not found')

  const rows = await db
    .update(eventAlarm)
    .set({ acknowledgedAt: now, acknowledgedBy: actor.displayName, note })
    .where(and(isGiven, isNull(eventAlarm.acknowledgedAt)))
    .returning()
  if (rows.length === 0) {
    const names = allOf(new Set(given.map((it) => it.acknowledgedBy ?? '')))
    const what = given.length === 1 ? 'This has' : 'These have'
    throw conflict(
      `${what} already been acknowledged by ${names}${note ? ', so your note was not saved' : ''}`,
    )
  }

  const events = await readEvents(context, rows)
  for (const { eventAlarmId, eventId, siteId } of rows) {
    const event = events.get(eventId)
    const label = event
      ? `${EVENT_TYPE_LABELS[event.eventType]}, ${event.doorName ?? event.controllerName}`
      : 'Alarm'
    context.audit({ entity: 'event_alarm', action: 'acknowledge', recordId: eventAlarmId, label, siteId })
  }
  announceAlarms(context, rows)
  return { acknowledged: rows.length }
}
