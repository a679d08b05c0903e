export const KINDS_OF_HISTORY = ['events', 'stills', 'audit'] as const
export type KindOfHistory = (typeof KINDS_OF_HISTORY)[number]

/** In days. Null is for ever. */
export interface Periods {
  eventDays: number | null
  stillDays: number
  auditDays: number | null
}

export const DEFAULT_PERIODS: Periods = { eventDays: null, stillDays: 30, auditDays: null }

/** The dashboard and the alert log look back 30 days. An audit log is of little use if a misdeed can be waited out. */
export const FEWEST_DAYS = { events: 31, stills: 1, audit: 90 } as const
export const MOST_DAYS = { events: 36_500, stills: 366, audit: 36_500 } as const

/** After a period is shortened or a hold is lifted, nothing is deleted for this long, so that a slip can be put right. */
export const GRACE_HOURS = 24

export function daysOf(periods: Periods, kind: KindOfHistory): number | null {
  return { events: periods.eventDays, stills: periods.stillDays, audit: periods.auditDays }[kind]
}

export function isShortened(from: Periods, to: Periods): boolean {
  return KINDS_OF_HISTORY.some((kind) => (daysOf(to, kind) ?? Infinity) < (daysOf(from, kind) ?? Infinity))
}
