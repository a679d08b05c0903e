import { isNull } from 'drizzle-orm'
import {
  daysOf,
  describeRange,
  type LocalRange,
  PERIOD_LABELS,
  type Period,
  type Span,
  spanOf,
} from '#domain/reports/periods.ts'
import { DEFAULT_TIME_ZONE, formatInstant, localDateAt } from '#domain/time/time-zones.ts'
import { endMinute, firstMinute } from '#domain/time/validity.ts'
import { addMs, DAY_MS, MINUTE_MS } from '#platform/clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRow } from '#platform/records/references.ts'
import { area } from '#schema/sites.ts'

interface PeriodFilters {
  period?: Period | undefined
  from?: string | undefined
  to?: string | undefined
}

interface PeriodRules {
  /** For when nothing was asked. */
  fallback: Period
  maxDays: number
  siteId?: string | undefined
}

export interface ResolvedPeriod extends Span {
  timeZone: string
  /** As "Yesterday, 03/03/2027" or "01/03/2027 to 07/03/2027". */
  label: string
  /** On the site's clock. The last 24 hours have none. */
  range?: LocalRange
}

/** The clock of an area's site. With no area, the one that all the caller's sites share, or else the default. */
export async function reportTimeZone(work: ClientWork, siteId?: string): Promise<string> {
  if (siteId) {
    const named = await referencedRow(work, area, siteId, 'siteId')
    return named.timeZone ?? reportTimeZone(work, named.siteId)
  }
  const zones = await work.db
    .selectDistinct({ timeZone: area.timeZone })
    .from(area)
    .where(isNull(area.parentAreaId))
  return (zones.length === 1 ? zones[0]?.timeZone : undefined) ?? DEFAULT_TIME_ZONE
}

/** Dates outrank a period's name. A first day alone runs until today, and a last day alone is that day. */
export async function resolvePeriod(
  work: ClientWork,
  { period, from, to }: PeriodFilters,
  { fallback, maxDays, siteId }: PeriodRules,
): Promise<ResolvedPeriod> {
  const { now } = work
  const timeZone = await reportTimeZone(work, siteId)
  const today = localDateAt(now, timeZone)
  const first = from ?? to?.slice(0, 10)
  const named = period ?? fallback
  if (!first && named === 'last-24-hours') {
    const span = { from: addMs(now, -DAY_MS), to: now }
    const times = `${formatInstant(span.from, timeZone)} to ${formatInstant(now, timeZone)}`
    return { ...span, timeZone, label: `${PERIOD_LABELS[named]}, ${times}` }
  }

  const range = first
    ? { first, last: to ?? (first > today ? first.slice(0, 10) : today) }
    : daysOf(named as Exclude<Period, 'last-24-hours'>, today)
  const days = ((endMinute(range.last) - firstMinute(range.first)) * MINUTE_MS) / DAY_MS
  const limit = `at most ${maxDays} days`
  if (days <= 0) throw invalid('to', `The period ends before it starts. It must run forwards, for ${limit}`)
  if (days > maxDays) {
    const asked = Math.ceil(days).toLocaleString('en-GB')
    throw invalid(first ? 'to' : 'period', `This report covers ${limit}, and that period has ${asked}`)
  }
  const label = first ? describeRange(range) : `${PERIOD_LABELS[named]}, ${describeRange(range)}`
  return { ...spanOf(range, timeZone), timeZone, label, range }
}
