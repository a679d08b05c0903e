import type { CalendarRules, ProfileHours } from '../time/holidays.ts'
import { endMinute, firstMinute, overlapOf, type Validity } from '../time/validity.ts'
import { type FobStatus, isBlocked } from './rules.ts'
import { ALL_HOURS, StandingHours } from './standing-hours.ts'

/** What decides whether a fob can ever open a door that it reaches. */
export interface Holding {
  status: FobStatus
  /** Its own dates within its holder's. */
  validity: Validity
  timeProfileId: string | null
  hasPin: boolean
}

interface Way {
  /** One for each grant that reaches the door. */
  timeProfileIds: readonly (string | null)[]
  requiresPin: boolean
  siteId: string
  /** Text that is equal only for time zones whose clocks agree. */
  clock: string
  /** The wall-clock minute that it is now, at the door. */
  minuteNow: number
  /** For an installer's own fob. */
  term?: Validity | undefined
}

/** Reduces a fob's access to one door to text that is equal only where the hours and dates still to come are. */
export class StandingAccess {
  readonly #profiles: ReadonlyMap<string, ProfileHours>
  /** By site. */
  readonly #calendars: ReadonlyMap<string, CalendarRules>
  readonly #hours = new Map<string, StandingHours>()

  constructor(profiles: ReadonlyMap<string, ProfileHours>, calendars: ReadonlyMap<string, CalendarRules>) {
    this.#profiles = profiles
    this.#calendars = calendars
  }

  /** Null if it will never get in. */
  of(fob: Holding, way: Way): string | null {
    if (isBlocked(fob.status) || (way.requiresPin && !fob.hasPin)) return null
    const { validFrom, validTo } = way.term ? overlapOf(fob.validity, way.term) : fob.validity
    const [first, end] = [Math.max(firstMinute(validFrom), way.minuteNow), endMinute(validTo)]
    const hours = this.#hoursOf(fob.timeProfileId, way).between(first, end)
    if (hours === '') return null
    const start = first > way.minuteNow ? first : 'now'
    const heedsNoClock = start === 'now' && validTo === null && hours === ALL_HOURS
    return heedsNoClock ? 'always' : `${start} ${end} ${hours} ${way.clock}`
  }

  #hoursOf(own: string | null, { timeProfileIds, siteId, minuteNow }: Way): StandingHours {
    const key = `${own} ${timeProfileIds.join()} ${siteId}`
    const hours =
      this.#hours.get(key) ??
      new StandingHours({
        own: this.#profileOf(own),
        granted: timeProfileIds.map((timeProfileId) => this.#profileOf(timeProfileId)),
        calendar: this.#calendars.get(siteId),
        minuteNow,
      })
    this.#hours.set(key, hours)
    return hours
  }

  #profileOf(timeProfileId: string | null): ProfileHours | null {
    return timeProfileId === null ? null : (this.#profiles.get(timeProfileId) ?? { periods: [] })
  }
}
