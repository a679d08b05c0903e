import type { DayNumber } from '../time/days.ts'

const LONGEST_STEP_DAYS = 91
/** Each holiday takes a profile or two, and a board has only 253. */
const HOLIDAY_DAYS = 365

/** The days that a board is loaded for, both ends included. */
export interface Term {
  from: DayNumber
  to: DayNumber
  /** The end for hours that heed holidays. */
  holidaysTo: DayNumber
}

/**
 * Boards refuse distant dates, so the term rolls on. It does so in steps, so that cards are rewritten only a few times a
 * year, and three quarters of it are always still to run.
 */
export function termOn(today: DayNumber, cardDays: number, lastDay = Infinity): Term {
  const step = Math.min(Math.ceil(cardDays / 4), LONGEST_STEP_DAYS)
  const start = today - (today % step)
  const to = Math.min(start + cardDays, lastDay)
  // The board's clock may be a moment behind at midnight.
  return { from: start - 1, to, holidaysTo: Math.min(start + HOLIDAY_DAYS, to) }
}
