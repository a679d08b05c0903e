import { randomUUID } from 'node:crypto'
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { TEST_TYPE, WEBHOOK_TYPES } from '#contracts/webhook-types.ts'
import type { WebhookDelivery, webhookApi } from '#contracts/webhooks.ts'
import { conflict, notFound, only } from '#platform/errors.ts'
import { rightsOver } from '#platform/http/actor.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn, whether } from '#platform/records/list.ts'
import { findRow } from '#platform/records/references.ts'
import { webhookDelivery as delivery, webhook } from '#schema/webhooks.ts'
import { send } from './send.ts'
import { type DeliveryRow, type Key, NO_REST, setProgress, webhooks } from './webhook-store.ts'
import { lockWebhook } from './write-webhooks.ts'

const HAS_FAILED = sql`status in ('failed', 'waiting') and failures > 0`

/** Even a message's type and time tell something, so the log shows only what its reader could read. */
function isInLogOf({ actor }: Context, webhookId: string): SQL | undefined {
  const readable = Object.entries(WEBHOOK_TYPES).flatMap(([type, { needs }]) =>
    actor.permissions.has(needs) ? type : [],
  )
  return and(eq(delivery.webhookId, webhookId), inArray(delivery.type, [TEST_TYPE, ...readable]))
}

function present({ actor }: Context, row: DeliveryRow): WebhookDelivery {
  const {
    webhookDeliveryId,
    webhookId,
    type,
    eventId,
    recordId,
    happenedAt,
    createdAt,
    status,
    skippedBecause,
    attempts,
  } = row
  return {
    webhookDeliveryId,
    webhookId,
    type,
    eventId,
    recordId,
    happenedAt,
    createdAt,
    status,
    skippedBecause,
    nextAttemptAt: row.dueAt,
    attempts,
    can: { replay: row.kind !== null && rightsOver(actor, 'WEBHOOK', null).edit },
  }
}

export async function listDeliveries(
  context: Context,
  query: ParsedInputOf<typeof webhookApi.deliveries>,
): Promise<Page<WebhookDelivery>> {
  await findRow(context, webhook, query.webhookId)
  const page = await listPage(context.db, query, {
    select: context.db.select().from(delivery).$dynamic(),
    table: delivery,
    filters: [
      isInLogOf(context, query.webhookId),
      searchIn(query.query, delivery.type, delivery.webhookDeliveryId, delivery.recordId),
      query.status && eq(delivery.status, query.status),
      whether(query.hasFailed, HAS_FAILED),
    ],
    sorts: { createdAt: [delivery.createdAt, delivery.happenedAt] },
    id: delivery.webhookDeliveryId,
  })
  return mapPage(page, (row) => present(context, row))
}

/** Its schedule of retries begins again. */
const requeued = (now: string) =>
  ({ status: 'waiting', skippedBecause: null, dueAt: now, failures: 0 }) as const

export async function replay(
  context: Context,
  { webhookId, webhookDeliveryId }: ParsedInputOf<typeof webhookApi.replay>,
): Promise<WebhookDelivery> {
  const row = await lockWebhook(context, webhookId)
  const [queued] = await context.db
    .update(delivery)
    .set(requeued(context.now))
    .where(and(isInLogOf(context, webhookId), eq(delivery.webhookDeliveryId, webhookDeliveryId)))
    .returning()
  if (!queued) throw notFound('message')
  if (!queued.kind) throw conflict('A test cannot be replayed. Send another')
  await setProgress(context, webhookId, NO_REST)
  webhooks.audit(context, row, 'replay', { after: { message: webhookDeliveryId } })
  return present(context, queued)
}

export async function replayFailed(context: Context, { webhookId }: Key): Promise<{ replayed: number }> {
  const row = await lockWebhook(context, webhookId)
  const { rowCount } = await context.db
    .update(delivery)
    .set(requeued(context.now))
    .where(and(isInLogOf(context, webhookId), HAS_FAILED))
  const replayed = rowCount ?? 0
  await setProgress(context, webhookId, NO_REST)
  if (replayed > 0) webhooks.audit(context, row, 'replay', { after: { messages: replayed } })
  return { replayed }
}

/** It goes even while the webhook is stopped, and its failure counts against nothing. */
export async function sendTest(
  { platform, transaction }: WaitingContext,
  { webhookId }: Key,
): Promise<WebhookDelivery> {
  const row = await transaction((context) => findRow(context, webhook, webhookId))
  const id = randomUUID()
  const timestamp = platform.clock.now().toISOString()
  const { attempt } = await send(platform, row, {
    id,
    message: { type: TEST_TYPE, timestamp, data: { webhookId } },
  })
  return transaction(async (context) => {
    webhooks.audit(context, await lockWebhook(context, webhookId), 'send-test')
    if (!attempt.problem) await setProgress(context, webhookId, NO_REST)
    const logged = await context.db
      .insert(delivery)
      .values({
        webhookDeliveryId: id,
        clientId: context.clientId,
        webhookId,
        type: TEST_TYPE,
        happenedAt: timestamp,
        createdAt: timestamp,
        status: attempt.problem ? 'failed' : 'delivered',
        attempts: [attempt],
      })
      .returning()
    return present(context, only(logged))
  })
}
