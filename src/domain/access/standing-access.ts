import {
  isOpenAt,
  MINUTES_PER_DAY,
  type Period,
  type WeekMinutes,
  weekMinutesOf,
} from '../time/time-profile.ts'
import { endMinute, firstMinute, overlapOf, type Validity } from '../time/validity.ts'
import { type FobStatus, isBlocked } from './rules.ts'

const MINUTES_PER_WEEK = 7 * MINUTES_PER_DAY

/** What decides whether a fob can ever open a door that it reaches. */
export interface Holding {
  status: FobStatus
  /** Its own dates within its holder's. */
  validity: Validity
  timeProfileId: string | null
  hasPin: boolean
}

export interface Way {
  /** One for each grant that reaches the door. */
  timeProfileIds: readonly (string | null)[]
  requiresPin: boolean
  /** The wall-clock minute that it is now, at the door. */
  minuteNow: number
  /** For an installer's own fob. */
  term?: Validity | undefined
}

export interface ProfileRules {
  periods: Period[]
}

/** Reduces a fob's access to one door to text that is equal only where the hours and dates still to come are. */
export class StandingAccess {
  readonly #profiles: ReadonlyMap<string, ProfileRules>
  readonly #hours = new Map<string, string>()

  constructor(profiles: ReadonlyMap<string, ProfileRules>) {
    this.#profiles = profiles
  }

  /** Null if it will never get in. */
  of(fob: Holding, way: Way): string | null {
    if (isBlocked(fob.status) || (way.requiresPin && !fob.hasPin)) return null
    const { validFrom, validTo } = way.term ? overlapOf(fob.validity, way.term) : fob.validity
    const [first, end] = [Math.max(firstMinute(validFrom), way.minuteNow), endMinute(validTo)]

    // Any week stands for all the others. In less than a week, a profile's hours may never come round.
    const span = end - first < MINUTES_PER_WEEK ? [first, end] : [0, MINUTES_PER_WEEK]
    const hours = this.#hoursOf(fob.timeProfileId, way.timeProfileIds, span)
    return hours === '' ? null : `${first} ${end} ${hours}`
  }

  /** The minutes at which the door starts or stops opening. */
  #hoursOf(own: string | null, granted: readonly (string | null)[], [from = 0, to = 0]: number[]): string {
    const key = `${own} ${granted.join()} ${from} ${to}`
    const known = this.#hours.get(key)
    if (known !== undefined) return known

    const narrowing = this.#weekOf(own)
    const weeks = granted.map((timeProfileId) => this.#weekOf(timeProfileId))
    const turns: number[] = []
    for (let minute = from; minute < to; minute++) {
      const isOpen = isOpenAt(narrowing, minute) && weeks.some((week) => isOpenAt(week, minute))
      if (isOpen !== (turns.length % 2 === 1)) turns.push(minute)
    }
    this.#hours.set(key, turns.join())
    return turns.join()
  }

  #weekOf(timeProfileId: string | null): WeekMinutes {
    if (timeProfileId === null) return weekMinutesOf([]).fill(1)
    return weekMinutesOf(this.#profiles.get(timeProfileId)?.periods ?? [])
  }
}
