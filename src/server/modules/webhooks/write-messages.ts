import { getTableColumns, inArray, sql } from 'drizzle-orm'
import { WEBHOOK_RECORDS } from '#contracts/webhook-types.ts'
import { readEvents } from '#modules/events/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { auditEntry } from '#platform/database/tables.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { eventAlarm } from '#schema/alarms.ts'
import type { Message } from './send.ts'
import type { DeliveryRow } from './webhook-store.ts'

type Data = (delivery: DeliveryRow) => object | undefined

/** A deleted record's is in the entry for its deletion. */
const EXTERNAL_ID = sql<string | null>`coalesce(
  (select external_id from person where person.person_id = audit_entry.record_id),
  (select external_id from area where area.area_id = audit_entry.record_id),
  (select deletion.details -> 'before' ->> 'externalId' from audit_entry deletion
    where deletion.record_id = audit_entry.record_id and deletion.action = 'delete' limit 1))`

async function readEventData(work: ClientWork, deliveries: DeliveryRow[]): Promise<Data> {
  const events = await readEvents(
    work,
    deliveries.flatMap(({ eventId, happenedAt }) => (eventId ? { eventId, dateTime: happenedAt } : [])),
  )
  return ({ eventId }) => events.get(eventId ?? 0)
}

async function readAlarmData(work: ClientWork, deliveries: DeliveryRow[]): Promise<Data> {
  const ids = deliveries.flatMap((it) => (it.kind === 'alarm' && it.recordId) || [])
  const alarms =
    ids.length > 0 ? await work.db.select().from(eventAlarm).where(isAnyOf(eventAlarm.eventAlarmId, ids)) : []
  const events = await readEvents(work, alarms)
  return ({ recordId }) => {
    const alarm = alarms.find((it) => it.eventAlarmId === recordId)
    const event = alarm && events.get(alarm.eventId)
    if (!event) return undefined
    const { eventAlarmId, alarmPriority, cause, raisedAt, acknowledgedAt, acknowledgedBy } = alarm
    // It may well say whose the fob is.
    const note = event.holderIsHidden ? null : alarm.note
    return {
      eventAlarmId,
      alarmPriority,
      cause,
      raisedAt,
      acknowledgedDateTime: acknowledgedAt,
      acknowledgedBy,
      note,
      event,
    }
  }
}

/** It names the record and gives no other value of it, so no field that is added later can leak through it. */
async function readChangeData({ db }: ClientWork, deliveries: DeliveryRow[]): Promise<Data> {
  const ids = deliveries.flatMap((it) => it.auditEntryId ?? [])
  const entries =
    ids.length > 0
      ? await db
          .select({ ...getTableColumns(auditEntry), externalId: EXTERNAL_ID })
          .from(auditEntry)
          .where(inArray(auditEntry.auditEntryId, ids))
      : []
  return ({ auditEntryId }) => {
    const entry = entries.find((it) => it.auditEntryId === auditEntryId)
    if (!entry) return undefined
    const { entity, recordId, siteId, action, details, externalId } = entry
    const { idKey } = WEBHOOK_RECORDS[entity as keyof typeof WEBHOOK_RECORDS]
    return { [idKey]: recordId, name: details?.label ?? null, externalId, siteId, action }
  }
}

/** Returns how to ask for each delivery's message, which is nothing if its subject is gone or is out of the work's sight. */
export async function writeMessages(
  work: ClientWork,
  deliveries: DeliveryRow[],
): Promise<(delivery: DeliveryRow) => Message | undefined> {
  const dataOf = {
    alarm: await readAlarmData(work, deliveries),
    event: await readEventData(work, deliveries),
    change: await readChangeData(work, deliveries),
  }
  return (delivery) => {
    const data = delivery.kind && dataOf[delivery.kind](delivery)
    return data ? { type: delivery.type, timestamp: delivery.happenedAt, data } : undefined
  }
}
