import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { type SQL, sql } from 'drizzle-orm'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { ChoresByKey } from '#system/turns.ts'
import { backlogCommitted, eventsCommitted } from './store-events.ts'

const EVENTS_IN_CHUNK = 10_000
const RETRY_MS = 2000
/** Backlogs are taken to have ended once none has come for this long. */
const LULL_MS = 1000
const MOST_WAIT_FOR_LULL_MS = 30_000

/** Is given each event once, in the order of arrival, after it has been acknowledged. */
export interface EventConsumer {
  /** It names its cursor, and so never changes once released. */
  name: string
  /** After it has caught up, so that a busy client's events are taken together rather than batch by batch. */
  restMs: number
  /**
   * It follows an agent's backlog each second. The others let the backlog be stored first, so that the alarms at its far end
   * are heard sooner. They wait half a minute at most, and any live event wakes them.
   */
  isUrgent?: boolean
  /** For one that nobody waits on: it begins this long after an event, so that a backlog is stored first. */
  delayMs?: number
  /** For one whose chunks would otherwise hold the embedded database too long. */
  eventsInChunk?: number
  /** `isInChunk` is a condition on the `event` table. What it writes commits with its cursor. */
  consume(work: ClientWork, isInChunk: SQL): Promise<void>
}

/** Gives a consumer a client's next events. Returns whether more are waiting. */
export async function consumeChunk(work: ClientWork, consumer: EventConsumer): Promise<boolean> {
  const { db, clientId } = work
  const { name, eventsInChunk = EVENTS_IN_CHUNK } = consumer
  await takeTurn(work, `consumer ${name}`)
  // A span of ids, which other clients' events share. To count the client's own would be to read each once more.
  // The plan is not kept: one made while a month's partition was empty would go on scanning all of it.
  const { rows } = await db.execute<{ after: string; through: string | null; hasMore: boolean }>(sql`
      with taken as (
        select coalesce((select event_id from event_cursor where consumer = ${name}), 0) as after
      ), waiting as materialized (
        select (select event_id from event where event_id > after order by event_id limit 1) as first,
          (select event_id from event order by event_id desc limit 1) as last
        from taken
      ), chunk as (
        select least(last, first + ${eventsInChunk} - 1) as through, last >= first + ${eventsInChunk} as more from waiting
        -- A client's events outlast it, and its cursors do not.
        where first is not null and exists (select from client where client_id = ${clientId})
      ), moved as (
        insert into event_cursor (client_id, consumer, event_id) select ${clientId}, ${name}, through from chunk
        on conflict (client_id, consumer) do update set event_id = excluded.event_id
      )
      select after, through, coalesce(more, false) as "hasMore" from taken left join chunk on true`)
  const { after, through, hasMore } = only(rows)
  if (through) await consumer.consume(work, sql`event.event_id > ${after} and event.event_id <= ${through}`)
  return hasMore
}

/** Its cursor is in the database, so a crash loses nothing, and of several instances only one takes each chunk. */
export async function startConsumer(
  { transactions, signals, log }: Platform,
  consumer: EventConsumer,
): Promise<() => Promise<void>> {
  const stopping = new AbortController()
  // Each client that is resting listens to it.
  setMaxListeners(0, stopping.signal)
  const onError = (err: unknown): void =>
    log.error({ err, consumer: consumer.name }, 'Events could not be consumed')
  const pause = (ms: number): Promise<void> =>
    sleep(ms, undefined, { signal: stopping.signal }).catch(() => {})
  const underWay = new Set<string>()
  const chores = new ChoresByKey(
    async (clientId) => {
      if (consumer.delayMs && !underWay.delete(clientId)) await pause(consumer.delayMs)
      if (stopping.signal.aborted) return false
      const hasMore = await transactions.asSystem(clientId, async (work) => {
        // It need not wait for the disk. A crash that lost its writes would lose its cursor with them.
        await work.db.execute(sql`set local synchronous_commit = off`)
        return consumeChunk(work, consumer)
      })
      if (!hasMore) await pause(consumer.restMs)
      else if (consumer.delayMs) underWay.add(clientId)
      return hasMore
    },
    (err, clientId) => {
      onError(err)
      // No further event may come to wake it, and an alarm may be among these.
      setTimeout(() => chores.request(clientId), RETRY_MS).unref()
    },
  )

  async function catchUp(): Promise<void> {
    const { rows } = await transactions.readAcrossClients('scheduled-job', (db) =>
      db.execute<{ clientId: string }>(sql`
        select client.client_id as "clientId" from client
        left join event_cursor taken on (taken.client_id, consumer) = (client.client_id, ${consumer.name})
        where (select max(event_id) from event where event.client_id = client.client_id)
          > coalesce(taken.event_id, 0)`),
    )
    for (const { clientId } of rows) chores.request(clientId)
  }

  const stillArriving = new Set<string>()
  const backlogs = new ChoresByKey(async (clientId) => {
    const mostWaitMs = consumer.isUrgent ? LULL_MS : MOST_WAIT_FOR_LULL_MS
    for (let waitedMs = 0; waitedMs < mostWaitMs && stillArriving.delete(clientId); waitedMs += LULL_MS)
      await pause(LULL_MS)
    chores.request(clientId)
    return false
  }, onError)
  function keepTryingToCatchUp(): void {
    if (stopping.signal.aborted) return
    catchUp().catch((err: unknown) => {
      onError(err)
      setTimeout(keepTryingToCatchUp, RETRY_MS).unref()
    })
  }

  const stopListening = [
    signals.on(eventsCommitted, (clientId) => chores.request(clientId)),
    signals.on(backlogCommitted, (clientId) => {
      stillArriving.add(clientId)
      backlogs.request(clientId)
    }),
    signals.onResumed(keepTryingToCatchUp),
  ]
  await catchUp()
  return async () => {
    for (const stop of stopListening) stop()
    stopping.abort()
    await Promise.all([chores.stop(), backlogs.stop()])
  }
}
