import { HOUR_MS } from '../time/durations.ts'
import { localDateTimeAt } from '../time/time-zones.ts'
import { formatLocalDate } from '../time/validity.ts'
import { instantOf } from '../time/wall-clock.ts'
import { amountOf } from '../words.ts'

export const GROUPING_LABELS = { shift: 'Shift', person: 'Person', day: 'Day', week: 'Week' } as const
export type Grouping = keyof typeof GROUPING_LABELS
export const GROUPINGS = Object.keys(GROUPING_LABELS) as [Grouping, ...Grouping[]]

/** As payroll takes them: 7 hours and 45 minutes is 7.75. */
export function decimalHours(minutes: number): number {
  return Math.round((minutes * 100) / 60) / 100
}

/** Each instant at which a zone's clocks show `2027-10-31T01:30`: none as they go forward, and two as they go back. */
export function instantsShowing(localDateTime: string, timeZone: string): string[] {
  const firstMs = Date.parse(instantOf(localDateTime, timeZone))
  return [firstMs, firstMs + HOUR_MS]
    .filter((ms) => localDateTimeAt(ms, timeZone) === localDateTime)
    .map((ms) => new Date(ms).toISOString())
}

export function describeHours(totals: {
  hours: number
  shiftCount: number
  flaggedCount: number
  peopleCount: number
}): string {
  const { hours, shiftCount, flaggedCount, peopleCount } = totals
  if (peopleCount === 0) return 'No shifts were found'
  if (shiftCount === 0 && flaggedCount > 0)
    return `${amountOf(flaggedCount, 'shift is', 'shifts are')} flagged, and not counted`
  const worked = `${amountOf(hours, 'hour')} in ${amountOf(shiftCount, 'shift')}, for ${amountOf(peopleCount, 'person', 'people')}`
  if (flaggedCount === 0) return worked
  return `${worked}. ${amountOf(flaggedCount, 'more is', 'more are')} flagged, and not counted`
}

export function chartOf(
  days: readonly { date: string; hours: number }[],
  by: string,
): { title: string; bars: { label: string; value: number }[] } {
  return {
    title: by === 'week' ? 'Hours each week, by its Monday' : 'Hours each day',
    bars: days.map(({ date, hours }) => ({ label: formatLocalDate(date).slice(0, 5), value: hours })),
  }
}
