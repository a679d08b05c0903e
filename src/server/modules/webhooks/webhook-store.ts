import { eq } from 'drizzle-orm'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { signal } from '#platform/live/signals.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { webhook, type webhookDelivery, webhookProgress } from '#schema/webhooks.ts'

export type WebhookRow = typeof webhook.$inferSelect
export type ProgressRow = typeof webhookProgress.$inferSelect
export type DeliveryRow = typeof webhookDelivery.$inferSelect
export type Key = { webhookId: string }

export const webhooks = new RecordStore(webhook, {
  label: (row) => row.name,
  secret: ['secretSealed', 'oldSecretSealed'],
  clashes: { webhook_name_unique: { property: 'name', message: 'Name is already used by another webhook' } },
})

/** Carries the client's id. The triggers in the migration named "webhooks" send it too. */
export const webhooksDue = signal<string>('webhooks-due')

/** Whatever changes a webhook or its queue takes this first, the sender included. */
export const takeWebhooksTurn = (work: ClientWork): Promise<void> => takeTurn(work, 'webhooks')

export const NO_REST = { failedBatches: 0, restsUntil: null }
export const IN_GOOD_HEALTH = { ...NO_REST, failingSince: null }

export async function setProgress(
  { db }: ClientWork,
  webhookId: string,
  changes: Partial<ProgressRow>,
): Promise<void> {
  await db.update(webhookProgress).set(changes).where(eq(webhookProgress.webhookId, webhookId))
}
