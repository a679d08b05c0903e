import { randomUUID } from 'node:crypto'
import { and, eq, isNull, sql } from 'drizzle-orm'
import { hasEvents, MESSAGE_KINDS } from '#contracts/webhook-types.ts'
import { readStandings } from '#modules/identity/index.ts'
import { addMs, SECOND_MS } from '#platform/clock.ts'
import { isAnyOf, textArray, uuidArray } from '#platform/database/columns.ts'
import { type ClientWork, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { webhook, webhookDelivery, webhookProgress } from '#schema/webhooks.ts'
import { BATCHES_BEFORE_EASING } from './back-off.ts'
import { collectEvents } from './collect-events.ts'
import { disable } from './disable.ts'
import { obstacleFor } from './owner.ts'
import { TIMEOUT_MS } from './send.ts'
import type { DeliveryRow, ProgressRow, WebhookRow } from './webhook-store.ts'

/** Of each kind. A batch's messages are all sent at once. */
export const MOST_IN_BATCH = 10
export const LEASE_MS = 2 * TIMEOUT_MS
/** What another instance has just queued is due now, even if its clock is a little ahead. */
const SKEW_MS = SECOND_MS

export interface Batch {
  webhook: WebhookRow
  leaseId: string
  deliveries: DeliveryRow[]
}

interface Claimed {
  batches: Batch[]
  /** Some webhook found nothing in one span of events, and there are more. */
  hasMore: boolean
  wantsEvents: boolean
}

type Running = { webhook: WebhookRow; progress: ProgressRow }

const isFree = ({ leaseEndsAt, restsUntil }: ProgressRow, now: string): boolean =>
  [leaseEndsAt, restsUntil].every((until) => until === null || until <= now)

/** Leases the next batch of each of a client's webhooks that is free to send one. The caller holds the turn. */
export async function claimBatches(
  work: OpenWork,
  clientId: string,
  { takesEvents }: { takesEvents: boolean },
): Promise<Claimed> {
  const running = await work.db
    .select({ webhook, progress: webhookProgress })
    .from(webhook)
    .innerJoin(webhookProgress, eq(webhookProgress.webhookId, webhook.webhookId))
    .where(and(eq(webhook.clientId, clientId), isNull(webhook.stoppedAt)))
  const wantsEvents = running.some((it) => hasEvents(it.webhook.types))
  const free = running.filter((it) => isFree(it.progress, work.now))
  if (free.length === 0) return { batches: [], hasMore: false, wantsEvents }

  const ids = free.map((it) => it.webhook.webhookId)
  const dueBy = addMs(work.now, SKEW_MS)
  const { behind, due } = await work.withinClient(clientId, SYSTEM, async (inside) => ({
    behind:
      takesEvents && wantsEvents ? await collectEvents(inside, ids, { most: MOST_IN_BATCH, dueBy }) : [],
    due: await readDue(inside, ids, dueBy),
  }))
  const hasWork = (webhookId: string): boolean => due.some((it) => it.webhookId === webhookId)
  const permitted = await keepPermitted(
    work,
    clientId,
    free.filter((it) => hasWork(it.webhook.webhookId)),
  )
  return { batches: await lease(work, permitted, due), hasMore: !behind.every(hasWork), wantsEvents }
}

/** Alarms first. */
async function readDue({ db }: ClientWork, webhookIds: string[], dueBy: string): Promise<DeliveryRow[]> {
  const rows = await db
    .select()
    .from(webhookDelivery)
    .where(sql`webhook_delivery_id = any(array(
      select due.webhook_delivery_id
      from unnest(${uuidArray(webhookIds)}) free (webhook_id), unnest(${textArray(MESSAGE_KINDS)}) queue (kind),
        lateral (
          select webhook_delivery_id from webhook_delivery queued
          where queued.webhook_id = free.webhook_id and queued.kind = queue.kind and due_at <= ${dueBy}
          order by due_at limit ${MOST_IN_BATCH}
        ) due))`)
    .orderBy(webhookDelivery.happenedAt, webhookDelivery.eventId, webhookDelivery.auditEntryId)
  return MESSAGE_KINDS.flatMap((kind) => rows.filter((it) => it.kind === kind))
}

/** Rights are read afresh for every batch, and a webhook that has outlived its owner's is disabled. */
async function keepPermitted(work: OpenWork, clientId: string, candidates: Running[]): Promise<Running[]> {
  const permitted: Running[] = []
  for (const userId of new Set(candidates.map((it) => it.webhook.ownerUserId))) {
    const standing = (await readStandings(work.db, userId, [clientId], new Date(work.now))).get(clientId)
    for (const candidate of candidates.filter((it) => it.webhook.ownerUserId === userId)) {
      const obstacle = obstacleFor(standing, candidate.webhook)
      if (obstacle)
        await work.withinClient(clientId, SYSTEM, (inside) => disable(inside, candidate.webhook, obstacle))
      else permitted.push(candidate)
    }
  }
  return permitted
}

async function lease({ db, now }: OpenWork, senders: Running[], due: DeliveryRow[]): Promise<Batch[]> {
  if (senders.length === 0) return []
  const leaseId = randomUUID()
  await db
    .update(webhookProgress)
    .set({ leaseId, leaseEndsAt: addMs(now, LEASE_MS) })
    .where(
      isAnyOf(
        webhookProgress.webhookId,
        senders.map((it) => it.webhook.webhookId),
      ),
    )
  return senders.map(({ webhook: row, progress }) => {
    const own = due.filter((it) => it.webhookId === row.webhookId)
    return {
      webhook: row,
      leaseId,
      deliveries: progress.failedBatches < BATCHES_BEFORE_EASING ? own : own.slice(0, 1),
    }
  })
}
