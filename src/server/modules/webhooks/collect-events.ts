import { max, sql } from 'drizzle-orm'
import { EVERY_EVENT } from '#contracts/webhook-types.ts'
import { DELIVERY_KEPT_DAYS } from '#contracts/webhooks.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { event } from '#schema/by-hand/event.ts'

/** So that a webhook that wants few events holds the database no longer than one that wants them all. */
const IDS_IN_SPAN = 2000

export async function latestEventId({ db }: ClientWork): Promise<number> {
  return only(await db.select({ eventId: max(event.eventId) }).from(event)).eventId ?? 0
}

/**
 * Queues these webhooks' next few events. Each has its own place among the client's events, which moves only as fast as
 * its receiver takes them, so storing an event writes nothing here. Returns the webhooks that have more to look at.
 */
export async function collectEvents(
  { db, now }: ClientWork,
  webhookIds: readonly string[],
  { most, dueBy }: { most: number; dueBy: string },
): Promise<string[]> {
  if (webhookIds.length === 0) return []
  const { rows } = await db.execute<{ webhookId: string }>(sql`
    with latest as materialized (
      select event_id from event order by event_id desc limit 1
    ), span as materialized (
      select webhook_id, types, site_ids, progress.event_id as after, latest.event_id as last,
        least(latest.event_id, ${IDS_IN_SPAN} +
          (select event_id from event where event_id > progress.event_id order by event_id limit 1)) as through
      from webhook join webhook_progress progress using (webhook_id), latest
      where ${isAnyOf(sql`webhook_id`, webhookIds)} and progress.event_id < latest.event_id and not exists (
        select from webhook_delivery queued
        where queued.webhook_id = webhook.webhook_id and kind = 'event' and due_at <= ${dueBy})
    ), queued as (
      insert into webhook_delivery (client_id, webhook_id, kind, type, site_id, event_id, happened_at, created_at, due_at)
      select client_id, webhook_id, 'event', type, site_id, event_id, date_time, ${now}, ${now}
      from span, lateral (
        select client_id, type, site_id, event_id, date_time
        from event, concat('event.', replace(event_type, '-', '_')) type
        where event_id > after and event_id <= through and array[type, ${EVERY_EVENT}] && types
          and (site_ids is null or site_id = any(site_ids)) and received_at > ${addMs(now, -DELIVERY_KEPT_DAYS * DAY_MS)}
        order by event_id limit ${most}
      ) wanted
      returning webhook_id, event_id
    ), moved as (
      update webhook_progress progress set event_id = coalesce(
        (select max(event_id) from queued where queued.webhook_id = span.webhook_id having count(*) = ${most}), through)
      from span where span.webhook_id = progress.webhook_id
      returning progress.webhook_id, progress.event_id < last as has_more
    )
    select webhook_id as "webhookId" from moved where has_more`)
  return rows.map((it) => it.webhookId)
}
