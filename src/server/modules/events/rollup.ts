import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'drizzle-orm'
import { takeTurn } from '#platform/database/take-turn.ts'
import { type ClientWork, SYSTEM } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { ChoresByKey } from '#system/turns.ts'
import { eventsCommitted } from './store-events.ts'

const EVENTS_IN_CHUNK = 10_000
/** A busy client's events are rolled up together, rather than batch by batch. */
const REST_MS = 1000

/** Brings each fob's last read up to date with a chunk of events. Returns whether more are waiting. */
export async function rollUp(work: ClientWork): Promise<boolean> {
  await takeTurn(work, 'rollup')
  const { rows } = await work.db.execute<{ count: number }>(sql`
    with chunk as (
      select event_id, fob_id, date_time from event
      where event_id > coalesce((select event_id from rollup_cursor), 0)
      order by event_id limit ${EVENTS_IN_CHUNK}
    ), reads as (
      insert into last_read (fob_id, client_id, at)
      select fob_id, ${work.clientId}, max(date_time) from chunk where fob_id is not null group by fob_id
      on conflict (fob_id, client_id) do update set at = excluded.at where last_read.at < excluded.at
    ), moved as (
      insert into rollup_cursor (client_id, event_id)
      select ${work.clientId}, max(event_id) from chunk having count(*) > 0
      on conflict (client_id) do update set event_id = excluded.event_id
    )
    select count(*)::int from chunk`)
  return rows[0]?.count === EVENTS_IN_CHUNK
}

/** Rolls events up after they are acknowledged. The cursor is in the database, so a crash loses nothing. */
export async function startRollup({ transactions, signals, log }: Platform): Promise<() => Promise<void>> {
  const stopping = new AbortController()
  const onError = (err: unknown): void => log.error({ err }, 'Events could not be rolled up')
  const chores = new ChoresByKey(async (clientId) => {
    const hasMore = await transactions.confined({ clientId, siteIds: null }, SYSTEM, rollUp)
    if (!hasMore) await sleep(REST_MS, undefined, { signal: stopping.signal }).catch(() => {})
    return hasMore
  }, onError)

  async function catchUp(): Promise<void> {
    const { rows } = await transactions.readAcrossClients('scheduled-job', (db) =>
      db.execute<{ clientId: string }>(sql`
        select client_id as "clientId" from client left join rollup_cursor using (client_id)
        where (select max(event_id) from event where event.client_id = client.client_id)
          > coalesce(rollup_cursor.event_id, 0)`),
    )
    for (const { clientId } of rows) chores.request(clientId)
  }

  const stopListening = [
    signals.on(eventsCommitted, (clientId) => chores.request(clientId)),
    signals.onResumed(() => void catchUp().catch(onError)),
  ]
  await catchUp()
  return () => {
    for (const stop of stopListening) stop()
    stopping.abort()
    return chores.stop()
  }
}
