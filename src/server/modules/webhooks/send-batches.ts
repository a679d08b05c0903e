import { isAmong } from '#contracts/webhook-types.ts'
import { SYSTEM } from '#platform/database/work.ts'
import { ownsSite } from '#platform/http/actor.ts'
import type { Platform } from '#platform/platform.ts'
import type { Batch } from './claim.ts'
import { type Message, type Sent, send } from './send.ts'
import type { DeliveryRow } from './webhook-store.ts'
import { writeMessages } from './write-messages.ts'

interface WrittenBatch extends Batch {
  messageFor(this: void, delivery: DeliveryRow): Message | undefined
}

export interface Outcome {
  delivery: DeliveryRow
  /** One or the other. */
  sent?: Sent
  skippedBecause?: string
}

export interface SentBatch extends Batch {
  outcomes: Outcome[]
}

/** Each is read as a user who is limited to its webhook's sites would read it. Those with the same sites share the reading. */
export async function writeBatches({ transactions }: Platform, batches: Batch[]): Promise<WrittenBatch[]> {
  const written: WrittenBatch[] = []
  const sitesOf = (batch: Batch): string => String(batch.webhook.siteIds)
  for (const batch of new Map(batches.map((it) => [sitesOf(it), it])).values()) {
    const { clientId, siteIds } = batch.webhook
    const alike = batches.filter((it) => sitesOf(it) === sitesOf(batch))
    const messageFor = await transactions.confined({ clientId, siteIds }, SYSTEM, (work) =>
      writeMessages(
        work,
        alike.flatMap((it) => it.deliveries),
      ),
    )
    written.push(...alike.map((it) => ({ ...it, messageFor })))
  }
  return written
}

export async function sendBatch(
  platform: Platform,
  { messageFor, ...batch }: WrittenBatch,
  stopping: AbortSignal,
): Promise<SentBatch> {
  const { webhook } = batch
  async function sendOne(delivery: DeliveryRow): Promise<Outcome[]> {
    if (!isAmong(webhook.types, delivery.type) || !ownsSite(webhook, delivery.siteId))
      return [{ delivery, skippedBecause: 'The webhook no longer asks for it' }]
    const message = messageFor(delivery)
    if (!message) return [{ delivery, skippedBecause: 'What it tells of has been deleted' }]
    const sent = await send(platform, webhook, { id: delivery.webhookDeliveryId, message, stopping })
    // It is not the receiver's failure that this server is stopping.
    return stopping.aborted && sent.attempt.httpStatus === null ? [] : [{ delivery, sent }]
  }
  return { ...batch, outcomes: (await Promise.all(batch.deliveries.map(sendOne))).flat() }
}
