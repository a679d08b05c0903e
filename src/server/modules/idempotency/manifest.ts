import { lte } from 'drizzle-orm'
import { job } from '#platform/jobs/job.ts'
import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { idempotentCall } from '#schema/idempotency.ts'
import { oldestKept } from './call-record.ts'
import { personalData } from './personal-data.ts'

export const forgetCalls = job({
  name: 'forget-idempotent-calls',
  cron: '23 * * * *',
  run: ({ transactions }) =>
    transactions.acrossClients('scheduled-job', async ({ db, now }) => {
      await db.delete(idempotentCall).where(lte(idempotentCall.createdAt, oldestKept(now)))
    }),
})

export const idempotencyManifest: Manifest = {
  name: 'idempotency',
  jobs: [forgetCalls],
  transfer: staying('idempotent_call'),
  personalData,
}
