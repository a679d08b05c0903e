import { setMaxListeners } from 'node:events'
import { sql } from 'drizzle-orm'
import { backlogCommitted, eventsCommitted } from '#modules/events/index.ts'
import { SECOND_MS } from '#platform/clock.ts'
import { type OpenWork, SYSTEM } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { Chore, ChoresByKey } from '#system/turns.ts'
import { claimBatches } from './claim.ts'
import { type SentBatch, sendBatch, writeBatches } from './send-batches.ts'
import { settleBatches } from './settle.ts'
import { takeWebhooksTurn, webhooksDue } from './webhook-store.ts'

/** Whatever is new wakes the sender at once. This finds retries, and the leases of an instance that died. */
const LOOK_EVERY_MS = 5 * SECOND_MS
/** A backlog is taken to have ended once none of it has come for this long. */
const BACKLOG_LULL_MS = 2 * SECOND_MS

/**
 * Every instance runs one. A round records a client's finished batches and leases its next, in one transaction. No round
 * waits for a receiver, so one that hangs holds nothing but its own lease.
 */
export class Sender {
  readonly #platform: Platform
  readonly #stopping = new AbortController()
  readonly #rounds: ChoresByKey
  readonly #look: Chore
  /** An event of any other client wakes nothing. */
  readonly #wantingEvents = new Set<string>()
  /** While an agent sends a backlog, its client's events are left to be stored first. Alarms and changes go on. */
  readonly #backlogs = new Map<string, NodeJS.Timeout>()
  readonly #sending = new Set<Promise<void>>()
  readonly #sent = new Map<string, SentBatch[]>()
  readonly #stopWaking: (() => void)[]

  constructor(platform: Platform) {
    const { signals } = platform
    this.#platform = platform
    setMaxListeners(0, this.#stopping.signal)
    this.#rounds = new ChoresByKey((clientId) => this.#runRound(clientId), this.#onError)
    this.#look = new Chore(() => this.#findWork(), this.#onError)
    const timer = setInterval(() => this.#look.request(), LOOK_EVERY_MS).unref()
    this.#stopWaking = [
      () => clearInterval(timer),
      signals.on(webhooksDue, (clientId) => this.#rounds.request(clientId)),
      signals.on(eventsCommitted, (clientId) => this.#onEvents(clientId)),
      signals.on(backlogCommitted, (clientId) => this.#onBacklog(clientId)),
    ]
    this.#look.request()
  }

  /** Calls in hand are cut short and their leases ended, so that another instance can go on at once. */
  async stop(): Promise<void> {
    for (const stop of this.#stopWaking) stop()
    for (const timer of this.#backlogs.values()) clearTimeout(timer)
    await Promise.all([this.#look.stop(), this.#rounds.stop()])
    this.#stopping.abort()
    await Promise.all(this.#sending)
    for (const clientId of this.#sent.keys())
      await this.#platform.transactions.acrossClients('webhooks', (work) => this.#settle(work, clientId))
  }

  readonly #onError = (err: unknown): void => this.#platform.log.error({ err }, 'Webhooks could not be sent')

  #onEvents(clientId: string): void {
    if (this.#wantingEvents.has(clientId) && !this.#backlogs.has(clientId)) this.#rounds.request(clientId)
  }

  #onBacklog(clientId: string): void {
    if (!this.#wantingEvents.has(clientId)) return
    clearTimeout(this.#backlogs.get(clientId))
    const onLull = (): void => {
      this.#backlogs.delete(clientId)
      this.#rounds.request(clientId)
    }
    this.#backlogs.set(clientId, setTimeout(onLull, BACKLOG_LULL_MS).unref())
  }

  async #findWork(): Promise<void> {
    const { transactions, clock } = this.#platform
    const now = clock.now().toISOString()
    const { rows } = await transactions.readAcrossClients('webhooks', (db) =>
      db.execute<{ clientId: string; wantsEvents: boolean; isDue: boolean | null }>(sql`
        select webhook.client_id as "clientId", bool_or(event_id is not null) as "wantsEvents",
          bool_or(coalesce(greatest(lease_ends_at, rests_until) <= ${now}, true) and (
            exists (select from webhook_delivery queued where queued.webhook_id = webhook.webhook_id and due_at <= ${now})
            or progress.event_id < (select max(event_id) from event where event.client_id = webhook.client_id))) as "isDue"
        from webhook join webhook_progress progress using (webhook_id) where stopped_at is null group by 1`),
    )
    for (const { clientId, wantsEvents, isDue } of rows)
      if (isDue || (wantsEvents && !this.#wantingEvents.has(clientId))) this.#rounds.request(clientId)
  }

  /** Returns whether another is needed at once. */
  async #runRound(clientId: string): Promise<boolean> {
    const { transactions } = this.#platform
    // An event that comes during this round must set off another.
    this.#wantingEvents.add(clientId)
    await transactions.giveWay()
    const { batches, hasMore, wantsEvents } = await transactions.acrossClients('webhooks', async (work) => {
      await this.#settle(work, clientId)
      return claimBatches(work, clientId, { takesEvents: !this.#backlogs.has(clientId) })
    })
    if (!wantsEvents) this.#wantingEvents.delete(clientId)

    for (const batch of await writeBatches(this.#platform, batches)) {
      const sending = sendBatch(this.#platform, batch, this.#stopping.signal)
        .then((sent) => {
          this.#sent.set(clientId, [...(this.#sent.get(clientId) ?? []), sent])
          this.#rounds.request(clientId)
        }, this.#onError)
        .finally(() => this.#sending.delete(sending))
      this.#sending.add(sending)
    }
    return hasMore
  }

  /** Takes the turn, and records what has been sent. If that is lost, the leases run out and the messages are sent again. */
  #settle(work: OpenWork, clientId: string): Promise<void> {
    return work.withinClient(clientId, SYSTEM, async (inside) => {
      await takeWebhooksTurn(inside)
      const sent = this.#sent.get(clientId)
      this.#sent.delete(clientId)
      if (sent) await settleBatches(inside, sent)
    })
  }
}
