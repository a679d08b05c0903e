import { dateOfDay } from '../time/days.ts'
import { MINUTES_PER_DAY } from '../time/time-profile.ts'
import { instantOf, type WallClock } from '../time/wall-clock.ts'
import type { Situation, ZoneRules } from './rules.ts'

/** The latest that is known of one holder in one zone. Of two, the later holds, in whichever order they come. */
export interface Whereabouts {
  /** The person where there is one, else the fob. */
  holderId: string
  inside: boolean
  atMs: number
}

/** Entries up to this moment no longer count for anti-passback or occupancy. */
export function clearedUpTo(
  { resetTime, forgivenAt }: Pick<ZoneRules, 'resetTime' | 'forgivenAt'>,
  nowMs: number,
  clock: WallClock,
): number {
  return Math.max(forgivenAt ? Date.parse(forgivenAt) : 0, resetTime ? lastReset(resetTime, nowMs, clock) : 0)
}

function lastReset(resetTime: string, nowMs: number, clock: WallClock): number {
  const today = Math.floor(clock.minuteAt(nowMs) / MINUTES_PER_DAY)
  const on = (day: number): number => Date.parse(instantOf(`${dateOfDay(day)}T${resetTime}`, clock.timeZone))
  const todays = on(today)
  return todays <= nowMs ? todays : on(today - 1)
}

/** Whoever may have missed someone's leaving refuses nobody: hard becomes soft, and the zone is never full. */
export function zoneSituation(
  { antiPassback, maxOccupancy }: Pick<ZoneRules, 'antiPassback' | 'maxOccupancy'>,
  known: { alreadyInside: boolean; occupancy: number; isCertain: boolean },
): NonNullable<Situation['zone']> {
  return {
    antiPassback: antiPassback === 'hard' && !known.isCertain ? 'soft' : antiPassback,
    alreadyInside: known.alreadyInside,
    full: known.isCertain && maxOccupancy !== null && known.occupancy >= maxOccupancy,
  }
}
