import { and, eq, sql } from 'drizzle-orm'
import { readAdministrators } from '#modules/identity/index.ts'
import { post } from '#modules/messages/index.ts'
import { type ClientWork, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { reportDelivery, reportRun, scheduledReport } from '#schema/scheduled-reports.ts'
import { failureLetter, type Letter, reportLetter } from './letters.ts'
import type { MadeReport } from './make-report.ts'
import type { ScheduleRow } from './open-report.ts'
import { type Owner, readOwner } from './owner.ts'
import { isHeld, type RunRow, releaseRun, stampOf } from './queue.ts'
import { type Addressee, readRecipients, whyNotSent } from './recipients.ts'

export type Outcome = { report: MadeReport } | { problem: string }

interface Ending {
  schedule: ScheduleRow
  run: RunRow
  owner: Owner
}
type Withheld = { name: string; withheld: string }

/**
 * Records how a run ended, and writes its mail, in one transaction and only while the run is still this instance's.
 * Making it took time, so the schedule, its owner and its people are all read again.
 */
export async function finishRun(
  work: OpenWork,
  run: RunRow,
  madeFrom: ScheduleRow,
  outcome: Outcome,
): Promise<void> {
  const { db, now } = work
  const [schedule] = await db
    .select()
    .from(scheduledReport)
    .where(eq(scheduledReport.scheduledReportId, run.scheduledReportId))
    .for('share')
  const [held] = await db.select().from(reportRun).where(isHeld(run)).for('no key update')
  if (!held) return
  if (schedule?.version !== madeFrom.version) return releaseRun(work, run)

  const owner = await readOwner(db, schedule, now)
  const result = owner.obstacle ? { problem: owner.obstacle } : outcome
  const ending = { schedule, run, owner }
  if ('report' in result)
    return work.withinClient(run.clientId, SYSTEM, (inside) => sendReport(inside, ending, result.report))

  const ownerCanMendIt = owner.actor && owner.addressee
  const administrators = ownerCanMendIt ? [] : await readAdministrators(db, run.clientId)
  await work.withinClient(run.clientId, SYSTEM, (inside) =>
    fail(inside, ending, result.problem, administrators),
  )
}

async function close(
  { db, now }: ClientWork,
  { schedule, run }: Ending,
  values: Partial<RunRow>,
): Promise<RunRow> {
  const closed = { ...stampOf(schedule), ...values, finishedAt: now, nextAttemptAt: null }
  return only(await db.update(reportRun).set(closed).where(isHeld(run)).returning())
}

async function sendReport(work: ClientWork, ending: Ending, report: MadeReport): Promise<void> {
  const { schedule, owner } = ending
  const { rowCount, warnings, file } = report
  const people = await readRecipients(work, schedule.scheduledReportId)
  const list = people.map((person): Addressee | Withheld => {
    const withheld = whyNotSent(person, schedule)
    return withheld ? { name: person.name, withheld } : { name: person.name, email: person.email ?? '' }
  })
  if (schedule.emailOwner)
    list.push(owner.addressee ?? { name: schedule.ownerName, withheld: 'The owner has no e-mail address' })
  if (list.every((it) => 'withheld' in it))
    return fail(
      work,
      ending,
      'Nobody is left to send it to',
      await readAdministrators(work.db, work.clientId),
    )

  const problem = 'whyNot' in file ? `Sent as a link. ${file.whyNot}` : null
  const run = await close(work, ending, { status: 'sent', rowCount, warnings, problem })
  const letter = reportLetter(schedule, run, report, await countMissedBefore(work, run))
  await deliver(work, run, list, () => letter)
}

/** Whoever expected the report hears that it is not coming. Someone who asked for it is watching, and is told on screen. */
async function fail(
  work: ClientWork,
  ending: Ending,
  problem: string,
  administrators: Addressee[],
): Promise<void> {
  const { schedule, owner } = ending
  const run = await close(work, ending, { status: 'failed', problem })
  if (run.requestedBy) return
  const people = (await readRecipients(work, schedule.scheduledReportId)).flatMap(({ name, email }) =>
    email ? [{ name, email }] : [],
  )
  const list = [...(owner.addressee ? [owner.addressee] : []), ...administrators, ...people]
  await deliver(work, run, list, ({ userId }) => failureLetter(schedule, run, Boolean(userId)))
}

function countMissedBefore({ db }: ClientWork, { scheduledReportId, slot }: RunRow): Promise<number> {
  if (!slot) return Promise.resolve(0)
  const previous = sql`select max(slot) from report_run where scheduled_report_id = ${scheduledReportId}
    and slot < ${slot} and status <> 'missed'`
  const isSince = sql`slot < ${slot} and slot > coalesce((${previous}), '')`
  return db.$count(reportRun, and(eq(reportRun.scheduledReportId, scheduledReportId), isSince))
}

/** An address that two of them share gets one mail. */
async function deliver(
  work: ClientWork,
  { reportRunId, clientId, dueAt }: RunRow,
  list: readonly (Addressee | Withheld)[],
  letterFor: (to: Addressee) => Letter,
): Promise<void> {
  const written = new Set<string>()
  const rows: (typeof reportDelivery.$inferInsert)[] = []
  for (const [position, to] of list.entries()) {
    const row = { reportRunId, clientId, position, name: to.name }
    if ('withheld' in to) rows.push({ ...row, isUser: false, withheld: to.withheld })
    else if (!written.has(to.email)) {
      const { subject, ...content } = letterFor(to)
      const messageId = await post(
        work,
        'email',
        { to: to.email, subject, userId: to.userId, dueAt },
        content,
      )
      written.add(to.email)
      rows.push({ ...row, isUser: Boolean(to.userId), messageId })
    }
  }
  if (rows.length > 0) await work.db.insert(reportDelivery).values(rows)
}
