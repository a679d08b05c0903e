import {
  MINUTES_PER_DAY,
  minuteOfDay,
  type Period,
  runsOvernight,
  timeOfMinute,
  WEEKDAYS,
  type WeekMinutes,
  weekMinutesOf,
} from '#domain/time/time-profile.ts'

// Between periods, as they are stored, and the shapes that the week grid draws and drags.

/** The grid is dragged in half hours. The rows of periods take any minute. */
export const SLOT_MINUTES = 30

/** A day from 0, and the minute of that day at which a slot starts. */
export interface Cell {
  day: number
  minute: number
}

/** A drag opens or closes the rectangle between two cells. */
export interface Stroke {
  from: Cell
  to: Cell
  opens: boolean
}

/** Minutes from Monday 00:00. One that runs on from Sunday night ends beyond the week. */
interface Run {
  start: number
  end: number
}

interface Bar extends Run {
  day: number
  label: string
  /** The part of an overnight period that falls on the next day. */
  isCarriedOver: boolean
}

export function isOpenIn(periods: readonly Period[], { day, minute }: Cell): boolean {
  return weekMinutesOf(periods)[day * MINUTES_PER_DAY + minute] === 1
}

export function boundsOf({ from, to }: Stroke): Run & { firstDay: number; lastDay: number } {
  return {
    firstDay: Math.min(from.day, to.day),
    lastDay: Math.max(from.day, to.day),
    start: Math.min(from.minute, to.minute),
    end: Math.max(from.minute, to.minute) + SLOT_MINUTES,
  }
}

export function withStroke(periods: readonly Period[], stroke: Stroke): Period[] {
  const week = weekMinutesOf(periods)
  const { firstDay, lastDay, start, end } = boundsOf(stroke)
  for (let day = firstDay; day <= lastDay; day += 1) {
    week.fill(stroke.opens ? 1 : 0, day * MINUTES_PER_DAY + start, day * MINUTES_PER_DAY + end)
  }
  return periodsOf(week)
}

/** Periods that cover exactly these minutes, with the days that have the same hours together. */
export function periodsOf(week: WeekMinutes): Period[] {
  const byHours = new Map<string, Period>()
  const runs = runsOf(week).flatMap(splitIfOverADay)
  for (const run of runs.toSorted((a, b) => (a.start % week.length) - (b.start % week.length))) {
    const start = timeOfMinute(run.start % MINUTES_PER_DAY)
    const end = timeOfMinute(run.end % MINUTES_PER_DAY || MINUTES_PER_DAY)
    const day = Math.floor((run.start % week.length) / MINUTES_PER_DAY)
    const days = [...(byHours.get(start + end)?.days ?? []), ...WEEKDAYS.slice(day, day + 1)]
    byHours.set(start + end, { days, start, end })
  }
  return [...byHours.values()]
}

function runsOf(week: WeekMinutes): Run[] {
  const runs: Run[] = []
  for (let start = week.indexOf(1); start !== -1; ) {
    const closes = week.indexOf(0, start)
    const end = closes === -1 ? week.length : closes
    runs.push({ start, end })
    start = week.indexOf(1, end)
  }
  const [first, ...rest] = runs
  const last = rest.pop()
  if (first?.start !== 0 || last?.end !== week.length) return runs
  return [...rest, { start: last.start, end: week.length + first.end }]
}

/** A period lasts a day at most. */
function splitIfOverADay(run: Run): Run[] {
  if (run.end - run.start <= MINUTES_PER_DAY) return [run]
  const pieces: Run[] = []
  for (let start = run.start; start < run.end; ) {
    const end = Math.min(run.end, start - (start % MINUTES_PER_DAY) + MINUTES_PER_DAY)
    pieces.push({ start, end })
    start = end
  }
  return pieces
}

/** What to draw. Periods that overlap or touch are drawn as one. */
export function barsOf(periods: readonly Period[]): Bar[] {
  return periodsOf(weekMinutesOf(periods)).flatMap((period) =>
    period.days.flatMap((weekday): Bar[] => {
      const day = WEEKDAYS.indexOf(weekday)
      const start = minuteOfDay(period.start)
      const end = minuteOfDay(period.end)
      const label = `${period.start} to ${period.end}`
      if (!runsOvernight(period)) return [{ day, start, end, label, isCarriedOver: false }]
      return [
        { day, start, end: MINUTES_PER_DAY, label: `from ${period.start}`, isCarriedOver: false },
        {
          day: (day + 1) % WEEKDAYS.length,
          start: 0,
          end,
          label: `until ${period.end}`,
          isCarriedOver: true,
        },
      ]
    }),
  )
}

/** `37 hours 30 minutes`. */
export function describeWeeklyHours(periods: readonly Period[]): string {
  const minutes = weekMinutesOf(periods).reduce((sum, flag) => sum + flag, 0)
  const parts = { hour: Math.floor(minutes / 60), minute: minutes % 60 }
  return Object.entries(parts)
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => `${count} ${unit}${count === 1 ? '' : 's'}`)
    .join(' ')
}
