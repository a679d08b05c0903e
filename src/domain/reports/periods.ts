import { Temporal } from 'temporal-polyfill'
import { addDays, mondayOf } from '../time/days.ts'
import { formatLocalDate, type LocalDate } from '../time/validity.ts'
import { instantOf } from '../time/wall-clock.ts'

/** A week runs from Monday. "The last 7 days" are whole days, and end with yesterday. */
export const PERIOD_LABELS = {
  today: 'Today',
  yesterday: 'Yesterday',
  'last-24-hours': 'The last 24 hours',
  'last-7-days': 'The last 7 days',
  'last-30-days': 'The last 30 days',
  'this-week': 'This week',
  'last-week': 'Last week',
  'this-month': 'This month',
  'last-month': 'Last month',
} as const
export type Period = keyof typeof PERIOD_LABELS
export const PERIODS = Object.keys(PERIOD_LABELS) as [Period, ...Period[]]

/** On the wall clock. An end with no time includes that whole day. */
export interface LocalRange {
  first: LocalDate
  last: LocalDate
}

/** Its start is included, and its end is not. */
export interface Span {
  from: string
  to: string
}

export function daysOf(period: Exclude<Period, 'last-24-hours'>, today: LocalDate): LocalRange {
  const monday = mondayOf(today)
  const firstOfMonth = Temporal.PlainDate.from(today).with({ day: 1 })
  const yesterday = addDays(today, -1)
  const ranges: Record<typeof period, [first: LocalDate, last: LocalDate]> = {
    today: [today, today],
    yesterday: [yesterday, yesterday],
    'last-7-days': [addDays(today, -7), yesterday],
    'last-30-days': [addDays(today, -30), yesterday],
    'this-week': [monday, today],
    'last-week': [addDays(monday, -7), addDays(monday, -1)],
    'this-month': [firstOfMonth.toString(), today],
    'last-month': [firstOfMonth.subtract({ months: 1 }).toString(), addDays(firstOfMonth.toString(), -1)],
  }
  const [first, last] = ranges[period]
  return { first, last }
}

/** A day on which the clocks change lasts 23 or 25 hours. */
export function spanOf({ first, last }: LocalRange, timeZone: string): Span {
  return {
    from: instantOf(first, timeZone),
    to: instantOf(last.includes('T') ? last : addDays(last, 1), timeZone),
  }
}

export function describeRange({ first, last }: LocalRange): string {
  return first === last ? formatLocalDate(first) : `${formatLocalDate(first)} to ${formatLocalDate(last)}`
}
