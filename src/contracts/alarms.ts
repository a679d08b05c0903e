import * as z from 'zod'
import { MAX_BULK } from './core/bulk.ts'
import { endpoint, noInput } from './core/endpoint.ts'
import { clearable, id, instant, notes } from './core/fields.ts'
import { feed } from './core/hub.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { event } from './events.ts'

export const PRIORITY_NAMES = ['Alarm', 'Alert'] as const
export type PriorityName = (typeof PRIORITY_NAMES)[number]

const ALARM_MODES = ['unacknowledged', 'acknowledged', 'all'] as const
export const ALARMS_IN_BANNER = 50

export const eventAlarm = z.object({
  eventAlarmId: id,
  controllerId: id,
  /** 10 alert, 20 alarm. A trigger may have made it higher than its event's. */
  alarmPriority: z.literal([10, 20]),
  /** Why it was raised, where the event alone does not say. */
  cause: z.string().nullable(),
  raisedAt: instant,
  acknowledgedDateTime: instant.nullable(),
  acknowledgedBy: z.string().nullable(),
  note: z.string().nullable(),
  event: event.extend({ controller: z.object({ controllerId: id, name: z.string() }) }),
  can: z.object({ acknowledge: z.boolean() }),
})
export type EventAlarm = z.infer<typeof eventAlarm>

/** A day is the whole of it, on the clock of each alarm's own site. */
const dayOrInstant = z.union([z.iso.date(), instant], 'Not a valid date').optional()

export const alarmApi = {
  list: endpoint({
    method: 'GET',
    path: '/event/alarm',
    summary: 'List alarms and alerts, newest first',
    access: 'EVENT_READ',
    input: listQuery(['dateTime']).extend({
      sort: z.enum(['dateTime', '-dateTime']).prefault('-dateTime'),
      alarm_priority: z.enum(PRIORITY_NAMES).optional(),
      controller_id: id.optional(),
      mode: z.enum(ALARM_MODES).default('all'),
      start: dayOrInstant,
      end: dayOrInstant,
      siteId: id.optional(),
      doorId: id.optional(),
      eventId: z.coerce.number<number | string>().int().min(1).optional(),
    }),
    output: pageOf(eventAlarm),
  }),
  outstanding: endpoint({
    method: 'GET',
    path: '/event/alarm/outstanding',
    summary:
      'Count the alarms and the alerts that nobody has acknowledged, and list the latest of those alarms',
    access: 'EVENT_READ',
    input: noInput,
    output: z.object({
      alarmCount: z.int(),
      alertCount: z.int(),
      alarms: z.array(eventAlarm).max(ALARMS_IN_BANNER),
    }),
  }),
  get: endpoint({
    method: 'GET',
    path: '/event/alarm/{eventAlarmId}',
    summary: 'Read one alarm or alert',
    access: 'EVENT_READ',
    input: z.object({ eventAlarmId: id }),
    output: eventAlarm,
  }),
  acknowledge: endpoint({
    method: 'POST',
    path: '/event/alarm/{eventAlarmId}/acknowledge',
    summary: 'Acknowledge an alarm or an alert, for everyone. It is a 409 if someone already has',
    access: 'EVENT_ACKNOWLEDGE',
    input: z.strictObject({ eventAlarmId: id, note: clearable(notes) }),
    output: eventAlarm,
  }),
  acknowledgeMany: endpoint({
    method: 'POST',
    path: '/event/alarm/acknowledge',
    summary:
      'Acknowledge several with one note. Those that someone already has keep their own, and if that is all of them it is a 409',
    access: 'EVENT_ACKNOWLEDGE',
    input: z.strictObject({ eventAlarmIds: z.array(id).min(1).max(MAX_BULK), note: clearable(notes) }),
    output: z.object({ acknowledged: z.int() }),
  }),
}

/** One has been raised or acknowledged. Where many have at once, it names none. */
export const eventAlarmUpdated = feed({
  topic: 'notification',
  name: 'Alarms',
  event: 'EventAlarmUpdated',
  access: 'EVENT_READ',
  payload: z.object({ eventAlarmId: id.nullable() }),
})
