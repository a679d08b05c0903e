import { eq } from 'drizzle-orm'
import { showsMovements } from '#contracts/reports.ts'
import { noteFileView } from '#modules/movement-views/index.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import { Refused } from '#platform/errors.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { Platform } from '#platform/platform.ts'
import { reportRecipient, reportRun, scheduledReport } from '#schema/scheduled-reports.ts'
import { finishRun, type Outcome } from './finish-run.ts'
import { fileOf } from './make-report.ts'
import { openReport, readerFor, reasonOf, type ScheduleRow } from './open-report.ts'
import { readOwner } from './owner.ts'
import { isHeld, type RunRow, releaseRun, TIME_LIMIT_MINUTES } from './queue.ts'

const MOST_ATTEMPTS = 3
const BROKEN = `Lintel could not make it in ${MOST_ATTEMPTS} tries. The server's log has the cause`

/** Takes a claimed run to its end, or puts it back for another try. */
export async function performRun(platform: Platform, run: RunRow, stopping?: AbortSignal): Promise<void> {
  const { transactions, log } = platform
  const found = await transactions.acrossClients('scheduled-job', async ({ db, now }) => {
    const { scheduledReportId } = run
    const [schedule] = await db
      .select()
      .from(scheduledReport)
      .where(eq(scheduledReport.scheduledReportId, scheduledReportId))
    if (!schedule) {
      await db.delete(reportRun).where(isHeld(run))
      return undefined
    }
    const people = await db.$count(reportRecipient, eq(reportRecipient.scheduledReportId, scheduledReportId))
    return {
      schedule,
      owner: await readOwner(db, schedule, now),
      copies: people + Number(schedule.emailOwner),
    }
  })
  if (!found) return
  const { schedule, owner, copies } = found
  const finish = (outcome: Outcome): Promise<void> =>
    transactions.acrossClients('scheduled-job', (work) => finishRun(work, run, schedule, outcome))

  if (!owner.actor) return finish({ problem: owner.obstacle })
  if (run.attempts > MOST_ATTEMPTS) return finish({ problem: BROKEN })
  try {
    await finish(await makeInTime(platform, { schedule, actor: owner.actor, copies }, run, stopping))
  } catch (err) {
    const isStopping = stopping?.aborted
    if (!isStopping) log.error({ err, reportRunId: run.reportRunId }, 'A scheduled report could not be made')
    await transactions.acrossClients('scheduled-job', (work) =>
      releaseRun(work, run, isStopping ? 0 : MINUTE_MS),
    )
  }
}

async function makeInTime(
  platform: Platform,
  { schedule, actor, copies }: { schedule: ScheduleRow; actor: Actor; copies: number },
  { dueAt }: RunRow,
  stopping: AbortSignal | undefined,
): Promise<Outcome> {
  const overrun = AbortSignal.timeout(TIME_LIMIT_MINUTES * MINUTE_MS)
  const signal = stopping ? AbortSignal.any([overrun, stopping]) : overrun
  try {
    const document = await openReport(platform, actor, schedule, { asOf: dueAt, signal })
    if (showsMovements(schedule.reportType))
      await noteFileView({ platform, actor }, 'schedule', schedule.filters)
    // As the file and the audit log will name them.
    const author = { ...actor, displayName: `${actor.displayName}, on a schedule` }
    const file = await fileOf(
      document,
      schedule.format,
      copies,
      readerFor(platform, author, schedule, { signal }),
    )
    return { report: { ...document, file } }
  } catch (error) {
    if (error instanceof Refused) return { problem: reasonOf(error) }
    if (overrun.aborted)
      return { problem: `It took more than ${TIME_LIMIT_MINUTES} minutes. Narrow its filters` }
    throw error
  }
}
