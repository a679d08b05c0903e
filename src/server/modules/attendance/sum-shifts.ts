import type { AttendanceRow, attendanceReportApi, ShiftEnd } from '#contracts/attendance.ts'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import { isFlagged } from '#domain/attendance/pair-reads.ts'
import { decimalHours, type Grouping } from '#domain/attendance/timesheet.ts'
import { addDays, mondayOf } from '#domain/time/days.ts'
import { localDateAt } from '#domain/time/time-zones.ts'
import type { ResolvedPeriod } from '#modules/reports/index.ts'
import { forEachPaced } from '#platform/pacing.ts'
import type { Filters, Worked } from './find-shifts.ts'
import type { Read } from './load-reads.ts'

type Totals = OutputOf<typeof attendanceReportApi.list>['totals']

/** The shifts of one row, in order of time. */
interface Line {
  key: string
  date: string | null
  first: Worked
  shifts: Worked[]
  minutes: number
}

const DATE_OF: Record<Grouping, (date: string) => string | null> = {
  shift: (date) => date,
  day: (date) => date,
  week: mondayOf,
  person: () => null,
}

/** Sorting is stable, and the shifts come by name. */
const ORDERS: Record<string, (a: Line, b: Line) => number> = {
  name: () => 0,
  date: (a, b) => a.first.atMs - b.first.atMs,
  hours: (a, b) => a.minutes - b.minutes,
}

export async function linesOf(shifts: readonly Worked[], { by, only, sort }: Filters): Promise<Line[]> {
  const lines = new Map<string, Line>()
  await forEachPaced(shifts, (shift) => {
    const date = DATE_OF[by](shift.date)
    const read = shift.in ?? shift.out
    const key =
      by === 'shift' ? String(read?.eventId ?? read?.correctionId) : `${shift.holder.holderId} ${date}`
    const line = lines.get(key) ?? { key, date, first: shift, shifts: [], minutes: 0 }
    line.shifts.push(shift)
    line.minutes += shift.minutes
    lines.set(key, line)
  })
  const isWanted = (shift: Worked): boolean =>
    only === 'flagged' ? isFlagged(shift.state) : shift.isCorrected
  const wanted = [...lines.values()].filter((line) => !only || line.shifts.some(isWanted))
  wanted.sort(ORDERS[sort.replace(/^-/, '')])
  return sort.startsWith('-') ? wanted.toReversed() : wanted
}

function sumsOf(shifts: readonly Worked[]): Omit<Totals, 'peopleCount' | 'chart'> {
  return {
    hours: decimalHours(shifts.reduce((sum, it) => sum + it.minutes, 0)),
    shiftCount: shifts.filter((it) => it.state === 'complete').length,
    flaggedCount: shifts.filter((it) => isFlagged(it.state)).length,
    correctedCount: shifts.filter((it) => it.isCorrected).length,
  }
}

function endOf(read: Read | null): ShiftEnd | null {
  if (!read) return null
  const { atMs, doorName, eventId, correctionId } = read
  return { at: new Date(atMs).toISOString(), doorName, eventId, correctionId }
}

export function rowOf({ key, date, first, shifts }: Line, by: Grouping): AttendanceRow {
  const { personId, fobId, name, department, company } = first.holder
  const { zoneId, name: zoneName, siteName, timeZone } = first.workplace
  const ends = {
    in: endOf(first.in),
    out: endOf(first.out),
    overlapHours: decimalHours(first.overlapMinutes),
  }
  const shift = by === 'shift' ? { zoneId, zoneName, siteName, timeZone, state: first.state, ...ends } : null
  return { key, personId, fobId, name, department, company, date, ...sumsOf(shifts), shift }
}

export function totalsOf(
  lines: readonly Line[],
  by: Grouping,
  { from, to, timeZone }: ResolvedPeriod,
): Totals {
  const shifts = lines.flatMap((line) => line.shifts)
  const barOf = (date: string): string => (by === 'week' ? mondayOf(date) : date)
  const minutes = new Map<string, number>()
  const last = localDateAt(Date.parse(to) - 1, timeZone)
  for (let day = localDateAt(from, timeZone); day <= last; day = addDays(day, 1)) minutes.set(barOf(day), 0)
  for (const { date, minutes: worked } of by === 'week' ? lines : shifts)
    if (date) minutes.set(date, worked + (minutes.get(date) ?? 0))
  return {
    ...sumsOf(shifts),
    peopleCount: new Set(shifts.map((it) => it.holder.holderId)).size,
    chart: [...minutes]
      .map(([date, sum]) => ({ date, hours: decimalHours(sum) }))
      .toSorted((a, b) => a.date.localeCompare(b.date)),
  }
}
