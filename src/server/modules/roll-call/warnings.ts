import type { ReportWarning } from '#contracts/reports.ts'
import { FRESH_HOURS } from '#domain/roll-call/whereabouts.ts'
import { someOf } from '#domain/words.ts'
import { findWarnings } from '#modules/reports/index.ts'
import { addMs, HOUR_MS } from '#platform/clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { Cover } from './sites.ts'

export const BEHIND: ReportWarning = {
  kind: 'missing-events',
  message: 'A backlog of events was still being taken in, so the latest reads may be missing.',
}

/** Why the doors may not have told of everyone who is inside now. */
export function presenceWarnings(work: ClientWork, siteId?: string): Promise<ReportWarning[]> {
  return findWarnings(work, { from: addMs(work.now, -FRESH_HOURS * HOUR_MS), to: work.now, siteId })
}

/** For one that is running. A controller may have dropped off since it began, or come back and caught up. */
export async function warningsNow(
  work: ClientWork,
  { siteId, warnings }: { siteId: string; warnings: ReportWarning[] },
): Promise<ReportWarning[]> {
  const lasting = warnings.filter((it) => it.kind === 'no-history' || it.message === BEHIND.message)
  return [...lasting, ...(await presenceWarnings(work, siteId))]
}

export function uncoveredWarnings(sites: readonly Cover[]): ReportWarning[] {
  const names = sites.filter((site) => !site.hasPlaces).map((site) => site.name)
  if (names.length === 0) return []
  const list = someOf(names)
  const message = `Nobody is listed at ${list}, where there is no zone, and no area that is marked for roll call.`
  return [{ kind: 'no-history', message }]
}
