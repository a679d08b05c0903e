import { isOpenAt, MINUTES_PER_WEEK, weekMinutesOf } from '../time/time-profile.ts'
import { dateTimeOfMinute, endMinute, firstMinute, type LocalDate } from '../time/validity.ts'
import type { Timing } from './showing.ts'

/** The first minute, from this one on, at which a message is due. Both are on the board's clock. */
export function nextShowing({ validFrom, validTo, periods }: Timing, from: LocalDate): LocalDate | null {
  const week = weekMinutesOf(periods)
  const first = Math.max(firstMinute(validFrom), firstMinute(from))
  const end = Math.min(endMinute(validTo), first + MINUTES_PER_WEEK)
  for (let minute = first; minute < end; minute++) {
    if (periods.length === 0 || isOpenAt(week, minute)) return dateTimeOfMinute(minute)
  }
  return null
}
