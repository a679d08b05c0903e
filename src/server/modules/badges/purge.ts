import { lte } from 'drizzle-orm'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { SYSTEM } from '#platform/database/work.ts'
import { discardFile } from '#platform/files/files.ts'
import { job } from '#platform/jobs/job.ts'
import { badgePrint } from '#schema/badges.ts'

/** A PDF is full of names and faces, so it is kept for a day only. */
export const oldestKept = (now: string): string => addMs(now, -DAY_MS)

export const purgePrints = job({
  name: 'purge-badge-prints',
  cron: '41 * * * *',
  run: ({ transactions }) =>
    transactions.acrossClients('scheduled-job', async (work) => {
      const purged = await work.db
        .delete(badgePrint)
        .where(lte(badgePrint.createdAt, oldestKept(work.now)))
        .returning({ clientId: badgePrint.clientId, fileId: badgePrint.fileId })
      for (const { clientId, fileId } of purged) {
        if (fileId) await work.withinClient(clientId, SYSTEM, (inside) => discardFile(inside, fileId))
      }
    }),
})
