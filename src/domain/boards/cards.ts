import { type Credential, survivesLockdown, type Timetable } from '../access/decide.ts'
import { type DoorRules, isBlocked } from '../access/rules.ts'
import type { Wiring } from '../hardware/wiring.ts'
import { type DayNumber, dayOfDate } from '../time/days.ts'
import { MINUTES_PER_DAY } from '../time/time-profile.ts'
import type { WallMinute } from '../time/wall-clock.ts'
import { cardNumberOf, readingAt } from './card-numbers.ts'
import { type Caveat, caveatsOfFob, type Obstacle, obstacleAt } from './limits.ts'
import { MergedHours } from './merged-hours.ts'
import { type Hours, NEVER } from './profiles.ts'
import type { Term } from './term.ts'

/** Where a board's clock starts when its battery is flat, so a fob with no dates or hours works even then. */
const EARLIEST_DAY = dayOfDate('2000-01-01')

/** What a board should hold under one card number. Both days are included. */
export interface WantedCard {
  from: DayNumber
  to: DayNumber
  /** Nought for none, which a board lets through a keypad unasked. */
  pin: number
  /** For each of four doors. */
  doors: Hours[]
}

export interface BoardRules {
  doors: readonly DoorRules[]
  wiring: Wiring
  timetable: Timetable
}

interface FobOnBoard {
  /** By number. Doors whose readers differ know one fob by different numbers. */
  cards: Map<number, WantedCard>
  limits: { kind: Obstacle | Caveat; doorId: string }[]
  /** When its cards will next be different, if that is not at a midnight. */
  changesAt: WallMinute
}

/** Turns fobs into cards that stay safe if nothing ever rewrites them: they may come to give less, and never more. */
export class CardMaker {
  readonly #rules: BoardRules
  readonly #term: Term
  readonly #now: WallMinute
  readonly #hours: MergedHours
  readonly #recoverPin: (digest: string) => string | undefined

  constructor(
    rules: BoardRules,
    term: Term,
    now: WallMinute,
    recoverPin: (digest: string) => string | undefined,
  ) {
    this.#rules = rules
    this.#term = term
    this.#now = now
    this.#hours = new MergedHours(rules.timetable, term)
    this.#recoverPin = recoverPin
  }

  make(credential: Credential): FobOnBoard {
    const { doors, wiring, timetable } = this.#rules
    const { status, keycode, pinDigest, firstMinute, endMinute, timeProfileId: own } = credential
    const changesAt = firstMinute > this.#now ? firstMinute : endMinute
    if (isBlocked(status) || endMinute <= this.#now)
      return { cards: new Map(), limits: [], changesAt: Infinity }

    const made: FobOnBoard = { cards: new Map(), limits: [], changesAt }
    const { from, to, end } = this.#daysOf(credential)
    for (const door of doors) {
      const { doorId, requiresPin } = door
      const grants = credential.grants.filter((it) => it.doorId === doorId)
      if (grants.length === 0 || (requiresPin && !pinDigest)) continue
      const pin = requiresPin && pinDigest ? this.#recoverPin(pinDigest) : undefined
      const obstacle = obstacleAt(door, wiring, credential, pin)
      const kinds = obstacle ? [obstacle] : caveatsOfFob(door, credential, timetable, this.#now)
      for (const kind of kinds) made.limits.push({ kind, doorId })

      const number = keycode && cardNumberOf(keycode, readingAt(wiring, doorId, 'in'))
      const granted = grants.filter((it) => survivesLockdown(it, door)).map((it) => it.timeProfileId)
      if (obstacle || !number || granted.length === 0 || from > to) continue
      const hours = this.#hours.of({ own, granted }, end)
      if (hours === NEVER) continue

      const card = made.cards.get(number) ?? { from, to, pin: 0, doors: [NEVER, NEVER, NEVER, NEVER] }
      card.doors[door.number - 1] = hours
      if (pin) card.pin = Number(pin)
      made.cards.set(number, card)
    }
    return made
  }

  /** A first part-day counts once it has begun. A last one counts on the day, when a profile for that day can end it. */
  #daysOf({ firstMinute, endMinute }: Credential): { from: DayNumber; to: DayNumber; end?: WallMinute } {
    const today = Math.floor(this.#now / MINUTES_PER_DAY)
    const round = firstMinute <= this.#now ? Math.floor : Math.ceil
    const from = Math.max(round(firstMinute / MINUTES_PER_DAY), EARLIEST_DAY)
    const lastWholeDay = Math.floor(endMinute / MINUTES_PER_DAY) - 1
    if (lastWholeDay < today) return { from, to: today, end: endMinute }
    return { from, to: Math.min(lastWholeDay, this.#term.to) }
  }
}
