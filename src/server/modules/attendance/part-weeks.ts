import type { ReportWarning } from '#contracts/reports.ts'
import { mondayOf } from '#domain/time/days.ts'
import { localDateTimeAt } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import type { ResolvedPeriod } from '#modules/reports/index.ts'

/** A week that the period cuts would otherwise be paid as if it were whole. */
export function partWeekWarnings({ from, to, timeZone }: ResolvedPeriod): ReportWarning[] {
  const cutWeeks = [from, to].flatMap((edge) => {
    const time = localDateTimeAt(edge, timeZone)
    const monday = mondayOf(time.slice(0, 10))
    return time === `${monday}T00:00` ? [] : monday
  })
  return [...new Set(cutWeeks)].map((monday) => ({
    kind: 'no-history',
    message: `The period holds only part of the week beginning ${formatLocalDate(monday)}.`,
  }))
}
