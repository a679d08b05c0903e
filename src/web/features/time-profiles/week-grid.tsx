import { type ComponentProps, type CSSProperties, type ReactNode, useMemo } from 'react'
import {
  describePeriods,
  MINUTES_PER_DAY,
  type Period,
  shortDayName,
  timeOfMinute,
  WEEKDAYS,
} from '#domain/time/time-profile.ts'
import classes from './week-grid.module.css'
import { barsOf } from './week-shapes.ts'

const HOUR_MARKS = [0, 3, 6, 9, 12, 15, 18, 21].map((hour) => timeOfMinute(hour * 60))
const SHORT_LABEL = 'until 00:00'.length

/** Where a shape stands in the week, for the style sheet. */
export function placeOf(day: number, start: number, end: number): CSSProperties {
  return {
    '--day': day,
    '--start': start / MINUTES_PER_DAY,
    '--length': (end - start) / MINUTES_PER_DAY,
  } as CSSProperties
}

function Bars({ periods, labelled }: { periods: readonly Period[]; labelled: boolean }): ReactNode {
  const bars = useMemo(() => barsOf(periods), [periods])
  return bars.map(({ day, start, end, label, isCarriedOver }) => (
    <div
      key={`${day} ${start}`}
      className={classes.bar}
      style={placeOf(day, start, end)}
      data-carried-over={isCarriedOver || undefined}
    >
      {labelled && <span data-long={label.length > SHORT_LABEL || undefined}>{label}</span>}
    </div>
  ))
}

/** A row for each day and a bar for each stretch that is open. The other props go to the part that is drawn on. */
export function WeekGrid({
  periods,
  children,
  ...surface
}: { periods: readonly Period[] } & ComponentProps<'div'>): ReactNode {
  return (
    <div className={classes.grid} role="img" aria-label={`Week grid: ${describePeriods(periods) || 'empty'}`}>
      <div className={classes.hours}>
        {HOUR_MARKS.map((time) => (
          <span key={time}>{time}</span>
        ))}
      </div>
      <div className={classes.days}>
        {WEEKDAYS.map((day) => (
          <div key={day}>{shortDayName(day)}</div>
        ))}
      </div>
      <div className={classes.week} {...surface}>
        <Bars periods={periods} labelled />
        {children}
      </div>
    </div>
  )
}

/** The shape of a week at a glance, to stand beside its periods in words. */
export function SmallWeekGrid({ periods }: { periods: readonly Period[] }): ReactNode {
  return (
    <div className={`${classes.week} ${classes.small}`} aria-hidden>
      <Bars periods={periods} labelled={false} />
    </div>
  )
}
