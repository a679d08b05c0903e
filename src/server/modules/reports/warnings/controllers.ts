import { eq, sql } from 'drizzle-orm'
import type { ReportWarning } from '#contracts/reports.ts'
import type { JournalProgress } from '#domain/events/journal-progress.ts'
import { gapsIn, type SequenceRange } from '#domain/events/sequence-ranges.ts'
import { describeSlip, WRONG_CLOCK_MS } from '#domain/hardware/health.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { amountOf } from '#domain/words.ts'
import { timeZoneOf } from '#modules/sites/index.ts'
import { addMs, DAY_MS, MINUTE_MS, SECOND_MS } from '#platform/clock.ts'
import { planned } from '#platform/database/planned.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { event } from '#schema/by-hand/event.ts'
import { deviceState } from '#schema/device-states.ts'
import { controllerState } from '#schema/fleet.ts'
import { controller } from '#schema/hardware.ts'
import { type Coverage, isCovered } from './coverage.ts'

/** An agent sends what it holds as soon as it connects. One that has sent nothing by now held nothing. */
const FIRST_BATCH_MS = 30 * SECOND_MS
const NEXT_BATCH_MS = 5 * MINUTE_MS

interface Journal {
  received: SequenceRange[]
  progress: JournalProgress
}

/** What is amiss now with the controllers that a report depends on. */
export async function controllerWarnings(work: ClientWork, coverage: Coverage): Promise<ReportWarning[]> {
  const rows = await loadControllers(work, coverage)
  return rows.flatMap((row) => [
    ...(outageOf(row, coverage, work.now) ?? []),
    ...row.journals.flatMap((journal) => gapsOf(row, journal, coverage)),
    ...slipOf(row, coverage, work.now),
  ])
}

function loadControllers({ db, now }: ClientWork, coverage: Coverage) {
  const isJustBack = sql`${controllerState.online} and ${controllerState.onlineChangedAt} > ${addMs(now, -FIRST_BATCH_MS)}`
  return planned(
    db
      .select({
        name: controller.name,
        siteName: sql<string>`(select name from area where area.area_id = ${controller.siteId})`,
        timeZone: timeZoneOf(controller.siteId),
        online: controllerState.online,
        changedAt: controllerState.onlineChangedAt,
        answers: deviceState.answers,
        lastSeenAt: deviceState.lastSeenAt,
        clockErrorMs: deviceState.clockErrorMs,
        /** Only for one that has just come back. */
        wentOfflineAt: sql`case when ${isJustBack} then (
          select max(date_time) from event
          where event.controller_id = ${controller.controllerId} and event_type = 'controller-offline') end`.mapWith(
          (value): string | null => event.dateTime.mapFromDriverValue(value) as string,
        ),
        journals: sql<Journal[]>`(
          select coalesce(json_agg(json_build_object('received', received, 'progress', progress)), '[]') from journal
          where journal.device_id = coalesce(${controller.commDeviceId}, ${controller.controllerId}) and progress is not null)`,
      })
      .from(controller)
      .leftJoin(controllerState, eq(controllerState.controllerId, controller.controllerId))
      .leftJoin(deviceState, eq(deviceState.deviceId, controller.controllerId))
      .where(isCovered(coverage, controller))
      .orderBy(controller.name, controller.controllerId),
  )
}

type Row = Awaited<ReturnType<typeof loadControllers>>[number]

const nameOf = ({ name, siteName }: Row): string => `${name} at ${siteName}`

function outageOf(row: Row, { to }: Coverage, now: string): ReportWarning[] | undefined {
  const { online, changedAt, answers, lastSeenAt, wentOfflineAt, journals } = row
  const at = (instant: string): string => formatInstant(instant, row.timeZone)
  /** An outage that began after the period hides nothing of it. */
  const from = (since: string, news: string): ReportWarning[] =>
    since <= to ? [{ kind: 'offline', message: `${nameOf(row)} ${news}.` }] : []
  const missing = 'What its doors have read since then is missing'

  if (!changedAt) return undefined
  if (!online) return from(changedAt, `has been offline since ${at(changedAt)}. ${missing}`)
  if (answers === false)
    return from(lastSeenAt ?? changedAt, `has not answered since ${at(lastSeenAt ?? changedAt)}. ${missing}`)

  const latest = journals.map((it) => it.progress).toSorted((a, b) => b.heardAt.localeCompare(a.heardAt))[0]
  if (wentOfflineAt && !(latest && latest.heardAt > wentOfflineAt)) {
    const outage = `was offline from ${at(wentOfflineAt)} until ${at(changedAt)}`
    return from(wentOfflineAt, `${outage}, and may not yet have sent what its doors read`)
  }
  if (!latest?.hasMore || latest.heardAt < addMs(now, -NEXT_BATCH_MS)) return undefined
  // A busy agent always holds a few more.
  if (latest.reachedAt > addMs(latest.heardAt, -MINUTE_MS)) return undefined
  return from(
    latest.reachedAt,
    `is still catching up, and has sent its events as far as ${at(latest.reachedAt)}`,
  )
}

function gapsOf(
  row: Row,
  { received, progress: { gaps } }: Journal,
  { from, to }: Coverage,
): ReportWarning[] {
  if (!gaps || gaps.to < from || (gaps.from !== null && gaps.from > to)) return []
  const count = gapsIn(received).reduce((sum, [first, last]) => sum + last - first + 1, 0)
  const events = amountOf(count, 'event')
  const until = formatInstant(gaps.to, row.timeZone)
  const when = gaps.from
    ? `between ${formatInstant(gaps.from, row.timeZone)} and ${until}`
    : `before ${until}`
  const message = `The agent for ${nameOf(row)} numbered ${events} ${when} that ${count === 1 ? 'has' : 'have'} not arrived.`
  return [{ kind: 'missing-events', message }]
}

function slipOf(row: Row, { to }: Coverage, now: string): ReportWarning[] {
  const { clockErrorMs, lastSeenAt, timeZone } = row
  const seenAt = lastSeenAt ?? now
  if (!clockErrorMs || Math.abs(clockErrorMs) < WRONG_CLOCK_MS || to < addMs(seenAt, -DAY_MS)) return []
  const message = `The clock of ${nameOf(row)} was ${describeSlip(clockErrorMs)} at ${formatInstant(seenAt, timeZone)}, so its times may be wrong.`
  return [{ kind: 'wrong-clock', message }]
}
