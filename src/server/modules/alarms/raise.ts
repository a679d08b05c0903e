import { type SQL, sql } from 'drizzle-orm'
import { eventAlarmUpdated } from '#contracts/alarms.ts'
import type { AlarmPriority } from '#domain/events/event-types.ts'
import type { EventConsumer } from '#modules/events/index.ts'
import type { ClientWork } from '#platform/database/work.ts'

const MOST_NAMED = 20

/** With nothing, each event raises its own priority. */
interface Raising {
  alarmPriority: AlarmPriority
  cause: string
}

/**
 * Raises the events that meet a condition. An event has one alarm, of the highest priority that it has been given, and
 * one that becomes more urgent must be acknowledged again. A cause is kept only where the event alone would raise less,
 * so that it does not matter who raises it first.
 */
export async function raiseAlarms(work: ClientWork, condition: SQL, raising?: Raising): Promise<void> {
  const priority = raising?.alarmPriority ?? 0
  const { rows } = await work.db.execute<{ eventAlarmId: string; siteId: string }>(sql`
    insert into event_alarm as held
      (client_id, site_id, event_id, date_time, controller_id, door_id, fob_id, alarm_priority, cause, raised_at)
    select client_id, site_id, event_id, date_time, controller_id, door_id, fob_id,
      greatest(alarm_priority, ${priority}), case when alarm_priority < ${priority} then ${raising?.cause ?? null}::text end,
      ${work.now}
    from event where ${condition} order by event_id
    on conflict (client_id, event_id) do update
    set alarm_priority = excluded.alarm_priority, cause = excluded.cause, raised_at = excluded.raised_at,
      acknowledged_at = null, acknowledged_by = null, note = null
    where held.alarm_priority < excluded.alarm_priority
    returning event_alarm_id as "eventAlarmId", site_id as "siteId"`)
  announceAlarms(work, rows)
}

/** Raises what always raises, whatever triggers a client has. */
export const alarmRaiser: EventConsumer = {
  name: 'alarms',
  restMs: 200,
  isUrgent: true,
  consume: (work, isInChunk) => raiseAlarms(work, sql`${isInChunk} and event.alarm_priority > 0`),
}

export function announceAlarms(
  work: ClientWork,
  alarms: readonly { eventAlarmId: string; siteId: string }[],
): void {
  const hints =
    alarms.length > MOST_NAMED
      ? [...new Set(alarms.map((it) => it.siteId))].map((siteId) => ({ eventAlarmId: null, siteId }))
      : alarms
  for (const { eventAlarmId, siteId } of hints) work.publish(eventAlarmUpdated, { eventAlarmId }, { siteId })
}
