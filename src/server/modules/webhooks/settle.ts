import { eq, sql } from 'drizzle-orm'
import { GIVE_UP_DAYS } from '#contracts/webhooks.ts'
import { addMs } from '#platform/clock.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { webhook, webhookProgress } from '#schema/webhooks.ts'
import { GIVE_UP_MS, restMs, retryDelayMs } from './back-off.ts'
import { disable } from './disable.ts'
import type { Sent } from './send.ts'
import type { Outcome, SentBatch } from './send-batches.ts'
import { type DeliveryRow, IN_GOOD_HEALTH, type ProgressRow } from './webhook-store.ts'

const ATTEMPTS_KEPT = 20
const GONE = 410

function stateAfter({ delivery, sent, skippedBecause = '' }: Outcome, now: string): DeliveryRow {
  if (!sent) return { ...delivery, status: 'skipped', skippedBecause, dueAt: null }
  const tried = { ...delivery, attempts: [...delivery.attempts, sent.attempt].slice(-ATTEMPTS_KEPT) }
  if (!sent.attempt.problem) return { ...tried, status: 'delivered', dueAt: null }
  const failures = delivery.failures + 1
  const delayMs = retryDelayMs(failures)
  if (!delayMs) return { ...tried, failures, status: 'failed', dueAt: null }
  return { ...tried, failures, dueAt: addMs(now, Math.max(delayMs, sent.waitMs)) }
}

function progressAfter(before: ProgressRow, sent: Sent[], now: string): ProgressRow {
  if (sent.length === 0) return before
  const after = sent.some((it) => !it.attempt.problem)
    ? { ...before, ...IN_GOOD_HEALTH, lastDeliveredAt: now }
    : { ...before, failedBatches: before.failedBatches + 1, failingSince: before.failingSince ?? now }
  const waitMs = Math.max(restMs(after.failedBatches), ...sent.map((it) => it.waitMs))
  return { ...after, restsUntil: waitMs > 0 ? addMs(now, waitMs) : null }
}

function reasonToDisable({ failingSince }: ProgressRow, sent: Sent[], now: string): string | undefined {
  const [first] = sent
  if (sent.some((it) => it.attempt.httpStatus === GONE))
    return 'The receiver answered 410, which asks for no more messages'
  if (!first || !failingSince || addMs(failingSince, GIVE_UP_MS) > now) return undefined
  return `The receiver has taken no message for ${GIVE_UP_DAYS} days. ${first.attempt.problem}`
}

/** Records how batches went, and ends their leases. One whose lease has passed to another instance is that one's to record. */
export async function settleBatches(work: ClientWork, batches: readonly SentBatch[]): Promise<void> {
  const { db, now } = work
  const current = await db
    .select({ row: webhook, progress: webhookProgress })
    .from(webhook)
    .innerJoin(webhookProgress, eq(webhookProgress.webhookId, webhook.webhookId))
    .where(
      isAnyOf(
        webhook.webhookId,
        batches.map((it) => it.webhook.webhookId),
      ),
    )
  const deliveries: DeliveryRow[] = []
  const progresses: ProgressRow[] = []
  for (const { row, progress } of current) {
    const batch = batches.find(
      (it) => it.webhook.webhookId === row.webhookId && it.leaseId === progress.leaseId,
    )
    if (!batch) continue
    deliveries.push(...batch.outcomes.map((it) => stateAfter(it, now)))
    // What an old address answered says nothing of a new one.
    const sent = batch.webhook.url === row.url ? batch.outcomes.flatMap((it) => it.sent ?? []) : []
    const after = progressAfter(progress, sent, now)
    progresses.push(after)
    const reason = reasonToDisable(after, sent, now)
    if (reason && !row.stoppedAt) await disable(work, row, reason)
  }

  await db.execute(sql`
    with settled as (
      update webhook_delivery held set status = given.status, skipped_because = given."skippedBecause",
        due_at = given."dueAt", failures = given.failures, attempts = given.attempts
      from json_to_recordset(${JSON.stringify(deliveries)}) given
        ("webhookDeliveryId" uuid, status text, "skippedBecause" text, "dueAt" timestamptz, failures int, attempts jsonb)
      where ${isAnyOf(
        sql`held.webhook_delivery_id`,
        deliveries.map((it) => it.webhookDeliveryId),
      )}
        and held.webhook_delivery_id = given."webhookDeliveryId" and (held.status = 'waiting' or given.status = 'delivered')
    )
    update webhook_progress held set lease_id = null, lease_ends_at = null, failed_batches = given."failedBatches",
      failing_since = given."failingSince", rests_until = given."restsUntil", last_delivered_at = given."lastDeliveredAt"
    from json_to_recordset(${JSON.stringify(progresses)}) given
      ("webhookId" uuid, "failedBatches" int, "failingSince" timestamptz, "restsUntil" timestamptz, "lastDeliveredAt" timestamptz)
    where held.webhook_id = given."webhookId"`)
}
