import { lt, sql } from 'drizzle-orm'
import { DELIVERY_KEPT_DAYS } from '#contracts/webhooks.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { job } from '#platform/jobs/job.ts'
import { webhook } from '#schema/webhooks.ts'

const ROWS_IN_CHUNK = 2000

/** Returns whether more are left. */
async function pruneChunk({ db, now }: OpenWork): Promise<boolean> {
  const { rowCount } = await db.execute(sql`
    delete from webhook_delivery where webhook_delivery_id = any(array(
      select old.webhook_delivery_id from webhook, lateral (
        select webhook_delivery_id from webhook_delivery logged
        where logged.webhook_id = webhook.webhook_id and logged.created_at < ${addMs(now, -DELIVERY_KEPT_DAYS * DAY_MS)}
        limit ${ROWS_IN_CHUNK} for update skip locked
      ) old limit ${ROWS_IN_CHUNK}))`)
  return rowCount === ROWS_IN_CHUNK
}

export const pruneWebhooks = job({
  name: 'prune-webhooks',
  cron: '41 * * * *',
  async run({ transactions }) {
    await transactions.acrossClients('webhooks', ({ db, now }) =>
      db
        .update(webhook)
        .set({ oldSecretSealed: null, oldSecretEndsAt: null })
        .where(lt(webhook.oldSecretEndsAt, now)),
    )
    while (await transactions.acrossClients('webhooks', pruneChunk)) await transactions.giveWay()
  },
})
