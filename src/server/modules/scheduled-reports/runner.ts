import { and, isNull, lt, lte } from 'drizzle-orm'
import { RUN_KEPT_DAYS } from '#contracts/scheduled-reports.ts'
import { addMs, DAY_MS, SECOND_MS } from '#platform/clock.ts'
import { job } from '#platform/jobs/job.ts'
import type { Platform } from '#platform/platform.ts'
import { reportRun, scheduledReport } from '#schema/scheduled-reports.ts'
import { Chore } from '#system/turns.ts'
import { performRun } from './perform-run.ts'
import { claimRun, queueSchedule, runQueued } from './queue.ts'

const LOOK_EVERY_MS = 10 * SECOND_MS
/** How many reports one instance makes at once, so that a slow one holds up no other. */
const LANES = 3

/** Each in its own transaction, so that one which cannot be queued stops no other. */
async function queueDueReports({ transactions, clock, log }: Platform): Promise<void> {
  const due = await transactions.readAcrossClients('scheduled-job', (db) =>
    db
      .select({ scheduledReportId: scheduledReport.scheduledReportId })
      .from(scheduledReport)
      .where(lte(scheduledReport.nextRunAt, clock.now().toISOString())),
  )
  for (const { scheduledReportId } of due) {
    await transactions
      .acrossClients('scheduled-job', (work) => queueSchedule(work, scheduledReportId))
      .catch((err: unknown) =>
        log.error({ err, scheduledReportId }, 'A scheduled report could not be queued'),
      )
  }
}

/** Does all that is due, one after another. */
export async function runDueReports(platform: Platform): Promise<void> {
  await queueDueReports(platform)
  const claim = () => platform.transactions.acrossClients('scheduled-job', claimRun)
  for (let run = await claim(); run; run = await claim()) await performRun(platform, run)
}

export function startRunner(platform: Platform): () => Promise<void> {
  const { transactions, signals, log } = platform
  const onError = (err: unknown): void => log.error({ err }, 'Scheduled reports could not be run')
  const lanes = new Map<Promise<void>, AbortController>()

  const look = new Chore(async () => {
    await queueDueReports(platform)
    while (lanes.size < LANES) {
      const run = await transactions.acrossClients('scheduled-job', claimRun)
      if (!run) return
      const stopping = new AbortController()
      const lane: Promise<void> = performRun(platform, run, stopping.signal)
        .catch(onError)
        .finally(() => {
          lanes.delete(lane)
          look.request()
        })
      lanes.set(lane, stopping)
    }
  }, onError)

  const timer = setInterval(() => look.request(), LOOK_EVERY_MS).unref()
  const stopListening = signals.on(runQueued, () => look.request())
  look.request()
  return async () => {
    clearInterval(timer)
    stopListening()
    await look.stop()
    for (const stopping of lanes.values()) stopping.abort()
    await Promise.all(lanes.keys())
  }
}

export const purgeRuns = job({
  name: 'purge-report-runs',
  cron: '41 3 * * *',
  run: ({ transactions }) =>
    transactions.acrossClients('scheduled-job', async ({ db, now }) => {
      const isOld = lt(reportRun.dueAt, addMs(now, -RUN_KEPT_DAYS * DAY_MS))
      await db.delete(reportRun).where(and(isOld, isNull(reportRun.nextAttemptAt)))
    }),
})
