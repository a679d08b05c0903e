import { and, isNotNull, lt, lte, ne, or, sql } from 'drizzle-orm'
import { CHANNELS, KEPT_DAYS } from '#contracts/messages.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { job } from '#platform/jobs/job.ts'
import { outboxMessage } from '#schema/messages.ts'
import { carrierFor } from './carriers.ts'
import { deliveries } from './deliver.ts'
import { FINISHED, isDue } from './queue.ts'

async function expire({ db, now }: OpenWork): Promise<void> {
  const { status, contentSealed, expiresAt, nextAttemptAt } = outboxMessage
  const isInNobodysHands = or(ne(status, 'sending'), lte(nextAttemptAt, now))
  await db
    .update(outboxMessage)
    .set({ ...FINISHED, status: sql`case ${status} when 'failed' then 'failed' else 'expired' end` })
    .where(and(isNotNull(contentSealed), lte(expiresAt, now), isInNobodysHands))
}

/** Drops what is of no more use, and has whatever is due tried again. */
export const tendOutbox = job({
  name: 'tend-outbox',
  cron: '* * * * *',
  run: (platform) =>
    platform.transactions.acrossClients('messages', async (work) => {
      const { db, now } = work
      await expire(work)
      await db.delete(outboxMessage).where(lt(outboxMessage.createdAt, addMs(now, -KEPT_DAYS * DAY_MS)))
      for (const channel of CHANNELS.filter((it) => carrierFor(platform, it))) {
        if ((await db.$count(outboxMessage, isDue(channel, now))) > 0) work.enqueue(deliveries[channel], {})
      }
    }),
})
