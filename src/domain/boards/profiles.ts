import { type DayNumber, weekdayOf } from '../time/days.ts'

/** Minutes of one day. Unlike a period, it includes its last minute and cannot pass midnight. */
export type Segment = readonly [first: number, last: number]

const SEGMENTS_IN_PROFILE = 3

/** One of a board's time profiles, apart from its id and its link. */
export interface Profile {
  from: DayNumber
  to: DayNumber
  /** A bit for each, from Monday. */
  weekdays: number
  segments: readonly Segment[]
}

/** When a card opens a door: never, always, or in any of a chain of profiles. Equal keys mean equal chains. */
export interface Hours {
  key: string
  profiles: readonly Profile[]
}

export const NEVER: Hours = { key: 'never', profiles: [] }
export const ALWAYS: Hours = { key: 'always', profiles: [] }

function keyOfProfile({ from, to, weekdays, segments }: Profile): string {
  return `${from} ${to} ${weekdays} ${segments.join()}`
}

export function hoursOfChain(profiles: readonly Profile[]): Hours {
  return profiles.length > 0 ? { key: profiles.map(keyOfProfile).join(';'), profiles } : NEVER
}

/** Spare places are filled with copies, as a board opens during the minute of an unused 00:00 to 00:00. */
function inThrees(segments: readonly Segment[]): Segment[][] {
  return segments.flatMap((first, index) =>
    index % SEGMENTS_IN_PROFILE === 0
      ? [[first, segments[index + 1] ?? first, segments[index + 2] ?? first]]
      : [],
  )
}

/**
 * Profiles that between them open in exactly these segments on each day. A profile runs on for as long as its weekdays
 * keep to their pattern, so a holiday ends one and the day after begins another.
 */
export function profilesFor(
  from: DayNumber,
  to: DayNumber,
  segmentsOn: (day: DayNumber) => readonly Segment[],
): Profile[] {
  const profiles: Profile[] = []
  /** By their segments, each with the weekdays that it has passed over. */
  const running = new Map<string, { profile: Profile; passedOver: number }>()
  for (let day = from; day <= to; day++) {
    const weekday = 1 << weekdayOf(day)
    const wanted = new Map(inThrees(segmentsOn(day)).map((segments) => [segments.join(), segments]))
    for (const [key, run] of running) {
      const contrary = wanted.has(key) ? run.passedOver : run.profile.weekdays
      if (contrary & weekday) running.delete(key)
      else if (!wanted.has(key)) run.passedOver |= weekday
    }
    for (const [key, segments] of wanted) {
      let profile = running.get(key)?.profile
      if (!profile) {
        profile = { from: day, to: day, weekdays: 0, segments }
        profiles.push(profile)
        running.set(key, { profile, passedOver: 0 })
      }
      profile.to = day
      profile.weekdays |= weekday
    }
  }
  return profiles
}
