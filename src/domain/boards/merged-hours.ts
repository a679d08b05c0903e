import type { Timetable } from '../access/decide.ts'
import { type DayNumber, weekdayOf } from '../time/days.ts'
import { isOpenAt, MINUTES_PER_DAY } from '../time/time-profile.ts'
import type { WallMinute } from '../time/wall-clock.ts'
import { ALWAYS, type Hours, hoursOfChain, profilesFor, type Segment } from './profiles.ts'
import type { Term } from './term.ts'

const EVERY_DAY = 0b111_1111

/** The time profiles that bear on one fob at one door. Null is all hours. */
interface Bearing {
  own: string | null
  /** One for each grant. Any one is enough. */
  granted: readonly (string | null)[]
}

/** A card has room for one chain at each door, so all its time profiles there are merged. Many fobs share each. */
export class MergedHours {
  readonly #timetable: Timetable
  readonly #term: Term
  readonly #known = new Map<string, Hours>()

  constructor(timetable: Timetable, term: Term) {
    this.#timetable = timetable
    this.#term = term
  }

  /** With an end, it is for the day of that minute alone. */
  of(bearing: Bearing, end?: WallMinute): Hours {
    const { own, granted } = bearing
    if (own === null && end === undefined && granted.includes(null)) return ALWAYS
    const key = `${own} ${granted.map(String).join()} ${end}`
    const hours =
      this.#known.get(key) ?? (end === undefined ? this.#forTerm(bearing) : this.#upTo(bearing, end))
    this.#known.set(key, hours)
    return hours
  }

  #upTo(bearing: Bearing, end: WallMinute): Hours {
    const day = Math.floor(end / MINUTES_PER_DAY)
    return hoursOfChain(profilesFor(day, day, () => this.#segmentsOn(bearing, day, end % MINUTES_PER_DAY)))
  }

  #forTerm(bearing: Bearing): Hours {
    const { from, to: termEnd, holidaysTo } = this.#term
    const heeds = heedsHolidays(bearing, this.#timetable)
    const isHoliday = (day: DayNumber): boolean => heeds && this.#timetable.holidays.nameOn(day) !== undefined
    const byKind = new Map<string, Segment[]>()
    const profiles = profilesFor(from, heeds ? holidaysTo : termEnd, (day) => {
      const kind = `${weekdayOf(day)} ${isHoliday(day)} ${isHoliday(day - 1)}`
      const segments = byKind.get(kind) ?? this.#segmentsOn(bearing, day)
      byKind.set(kind, segments)
      return segments
    })
    const [only] = profiles
    const isAllDay = only?.segments[0]?.join() === `0,${MINUTES_PER_DAY - 1}`
    const isAlways = isAllDay && only?.weekdays === EVERY_DAY && only.from === from && only.to === termEnd
    return isAlways ? ALWAYS : hoursOfChain(profiles)
  }

  #segmentsOn({ own, granted }: Bearing, day: DayNumber, minutes = MINUTES_PER_DAY): Segment[] {
    const segments: [number, number][] = []
    for (let minute = 0; minute < minutes; minute++) {
      const at = day * MINUTES_PER_DAY + minute
      if (!this.#isOpen(own, at) || !granted.some((it) => this.#isOpen(it, at))) continue
      const latest = segments.at(-1)
      if (latest?.[1] === minute - 1) latest[1] = minute
      else segments.push([minute, minute])
    }
    return segments
  }

  #isOpen(timeProfileId: string | null, minute: WallMinute): boolean {
    if (timeProfileId === null) return true
    const week = this.#timetable.weeks.get(timeProfileId)
    return week
      ? isOpenAt(week, minute)
      : (this.#timetable.dated.get(timeProfileId)?.isOpenAt(minute) ?? false)
  }
}

export function heedsHolidays({ own, granted }: Bearing, { dated }: Timetable): boolean {
  const heeds = (timeProfileId: string | null): boolean => timeProfileId !== null && dated.has(timeProfileId)
  return heeds(own) || (granted.some(heeds) && !granted.includes(null))
}
