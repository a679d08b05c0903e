import { sql } from 'drizzle-orm'
import { bigint, index, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { AlarmPriority } from '#domain/events/event-types.ts'
import { instant, recordId } from '#platform/database/columns.ts'
import { sharedPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'
import { SEES_ITS_READ } from './residents.ts'

/** An event that someone must acknowledge. It is history, and so has no foreign keys. */
export const eventAlarm = pgTable(
  'event_alarm',
  {
    eventAlarmId: recordId(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
    eventId: bigint({ mode: 'number' }).notNull(),
    /** The event's, which says which partition holds it. */
    dateTime: instant().notNull(),
    controllerId: uuid().notNull(),
    doorId: uuid(),
    fobId: uuid(),
    alarmPriority: smallint().$type<AlarmPriority>().notNull(),
    /** Why it was raised, where the event alone does not say. It names no person. */
    cause: text(),
    raisedAt: instant().notNull(),
    acknowledgedAt: instant(),
    acknowledgedBy: text(),
    note: text(),
  },
  (table) => [
    recordKey(table, table.eventAlarmId),
    uniqueIndex('event_alarm_event_unique').on(table.clientId, table.eventId),
    index('event_alarm_by_time').on(table.clientId, table.alarmPriority, table.dateTime),
    index('event_alarm_unacknowledged')
      .on(table.clientId, table.alarmPriority, table.dateTime)
      .where(sql`acknowledged_at is null`),
    ...sharedPolicies({ visible: SEES_ITS_READ, writable: SEES_ITS_READ }),
  ],
)
