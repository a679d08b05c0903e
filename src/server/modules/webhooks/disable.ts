import { eq, isNull } from 'drizzle-orm'
import { DELIVERY_KEPT_DAYS } from '#contracts/webhooks.ts'
import { readAdministrators } from '#modules/identity/index.ts'
import { sendMail } from '#modules/messages/index.ts'
import { type ClientWork, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { findRow } from '#platform/records/references.ts'
import { webhook, webhookProgress } from '#schema/webhooks.ts'
import { setProgress, type WebhookRow, webhooks } from './webhook-store.ts'

const RESTORED =
  'Lintel was restored from a backup, so its address and secret may be out of date, and what is waiting may have been sent already'

async function tellAdministrators(work: ClientWork, row: WebhookRow): Promise<void> {
  for (const { email, userId } of await readAdministrators(work.db, work.clientId)) {
    await sendMail(work, {
      to: email,
      userId,
      subject: `The webhook ${row.name} has been disabled`,
      paragraphs: [
        `${row.disabledBecause}.`,
        `Nothing is being sent to ${new URL(row.url).host}. Messages wait for ${DELIVERY_KEPT_DAYS} days, and can be sent when you resume it.`,
      ],
      action: { label: 'Open the webhook', path: `/settings/webhook/${row.webhookId}` },
    })
  }
}

/** Its messages go on queueing. */
export async function disable(work: ClientWork, row: WebhookRow, disabledBecause: string): Promise<void> {
  await tellAdministrators(work, await webhooks.update(work, row, { stoppedAt: work.now, disabledBecause }))
}

/** It may also have been deleted since the backup. No mail can be queued this early, so `tellOfRestore` follows. */
export async function holdAfterRestore(work: OpenWork): Promise<void> {
  await work.db.update(webhookProgress).set({ leaseId: null, leaseEndsAt: null })
  for (const row of await work.db.select().from(webhook).where(isNull(webhook.stoppedAt))) {
    await work.withinClient(row.clientId, SYSTEM, async (inside) => {
      await webhooks.update(inside, row, { stoppedAt: inside.now, disabledBecause: RESTORED })
      await setProgress(inside, row.webhookId, { owesNotice: true })
    })
  }
}

export async function tellOfRestore(work: OpenWork): Promise<void> {
  const owing = await work.db
    .update(webhookProgress)
    .set({ owesNotice: false })
    .where(eq(webhookProgress.owesNotice, true))
    .returning()
  for (const { clientId, webhookId } of owing) {
    await work.withinClient(clientId, SYSTEM, async (inside) =>
      tellAdministrators(inside, await findRow(inside, webhook, webhookId)),
    )
  }
}
