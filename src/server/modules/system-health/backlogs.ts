import { sql } from 'drizzle-orm'
import type { Figures } from '#contracts/system-health.ts'
import { stateNow } from '#modules/messages/index.ts'
import { only } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { query, secondsSince } from './query.ts'

/** It reads each client's last event, and one more for each cursor that is behind it. */
export function readConsumers(platform: Platform): Promise<Figures['consumers']> {
  return query(
    platform,
    sql`
    with latest as materialized (
      select client_id, (select max(event_id) from event where event.client_id = client.client_id) as last from client
    )
    select consumer as name, ${secondsSince(platform, sql`min(since)`)} as "lagSeconds" from (
      select consumer, case when last > coalesce(taken.event_id, 0) then (
        select received_at from event
        where event.client_id = latest.client_id and event.event_id > coalesce(taken.event_id, 0)
        order by event.event_id limit 1
      ) end as since
      from latest cross join (select distinct consumer from event_cursor) known
      left join event_cursor taken using (client_id, consumer)
    ) standing group by consumer order by consumer`,
  )
}

/** From the sequence, which costs storing an event nothing. A batch that is rolled back counts too. */
export async function countEventsStored(platform: Platform): Promise<number> {
  const found = await query<{ count: number }>(
    platform,
    sql`select coalesce(pg_sequence_last_value(pg_get_serial_sequence('event', 'event_id')), 0)::float8 as count`,
  )
  return only(found).count
}

/** Only a message that could still be sent has its content, and those have an index. */
export async function readOutbox(platform: Platform): Promise<Figures['outbox']> {
  const now = platform.clock.now().toISOString()
  const isWaiting = sql`state in ('waiting', 'sending')`
  const counts = await query<Figures['outbox']>(
    platform,
    sql`
    select count(*) filter (where state = 'held')::int as held, count(*) filter (where ${isWaiting})::int as waiting,
      count(*) filter (where state = 'withheld' and (expires_at is null or expires_at > ${now}))::int as withheld,
      count(*) filter (where state = 'failed')::int as failed,
      ${secondsSince(platform, sql`min(created_at) filter (where ${isWaiting})`)} as "longestWaitSeconds"
    from (select ${stateNow(platform)} as state, created_at, expires_at from outbox_message where content_sealed is not null) unsent`,
  )
  return only(counts)
}
