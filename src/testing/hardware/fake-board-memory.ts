// What a UHPPOTE board stores, and how it decides. It shares nothing with the driver, so that the two can disagree.
// Dates are `20270630` and times `1300`, as their bytes read in hex.

export interface FakeCard {
  number: number
  from: string
  to: string
  doors: number[]
  pin: number
}

interface FakeProfile {
  from: string
  to: string
  /** From Monday. */
  weekdays: number[]
  segments: [start: string, end: string][]
  link: number
}

interface FakeDoor {
  /** 1 is open, 2 closed and 3 controlled. */
  mode: number
  delaySeconds: number
  hasKeypad: boolean
  releasedUntilMs: number
  isOpen: boolean
}

export const REASON = {
  granted: 1,
  noRights: 6,
  wrongPin: 7,
  doorClosed: 11,
  outsideDates: 13,
  outsideHours: 15,
  unknown: 18,
  button: 20,
  opened: 23,
  closed: 24,
  powerOn: 28,
  buttonLocked: 31,
  fire: 39,
  remote: 44,
}

/** `20270630130000`. */
export const digitsOf = (time: Date): string => time.toISOString().slice(0, 19).replace(/\D/g, '')

export class FakeMemory {
  /** A deleted card leaves its place marked, for the next to take. */
  readonly places: (FakeCard | 'deleted')[] = []
  readonly profiles = new Map<number, FakeProfile>()
  readonly doors = [1, 2, 3, 4].map(
    (): FakeDoor => ({ mode: 3, delaySeconds: 3, hasKeypad: false, releasedUntilMs: 0, isOpen: false }),
  )
  recordsDoorEvents = false
  readonly #placeOf = new Map<number, number>()
  readonly #freed: number[] = []

  get cardCount(): number {
    return this.#placeOf.size
  }

  card(number: number): FakeCard | undefined {
    const card = this.places[this.#placeOf.get(number) ?? -1]
    return card === 'deleted' ? undefined : card
  }

  put(card: FakeCard): void {
    const place = this.#placeOf.get(card.number) ?? this.#freed.pop() ?? this.places.length
    this.places[place] = card
    this.#placeOf.set(card.number, place)
  }

  delete(number: number): boolean {
    const place = this.#placeOf.get(number)
    if (place === undefined) return false
    this.places[place] = 'deleted'
    this.#freed.push(place)
    return this.#placeOf.delete(number)
  }

  deleteAll(): void {
    this.places.length = this.#freed.length = 0
    this.#placeOf.clear()
  }

  door(number: number): FakeDoor {
    const door = this.doors[number - 1]
    if (!door) throw new Error(`A board has no door ${number}`)
    return door
  }

  /** The reason that it would log, at a time on its own clock. */
  judge(number: number, door: number, pin: number, time: Date): number {
    const card = this.card(number)
    if (!card) return REASON.unknown
    if (this.door(door).hasKeypad && card.pin !== 0 && card.pin !== pin) return REASON.wrongPin
    const byte = card.doors[door - 1] ?? 0
    if (byte === 0 || byte === 255) return REASON.noRights
    if (!isBetween(digitsOf(time).slice(0, 8), card.from, card.to)) return REASON.outsideDates
    if (byte > 1 && !this.#isInChain(byte, time)) return REASON.outsideHours
    return this.door(door).mode === 2 ? REASON.doorClosed : REASON.granted
  }

  #isInChain(first: number, time: Date): boolean {
    const digits = digitsOf(time)
    const seen = new Set<number>()
    for (let id = first; id > 1 && !seen.has(id); ) {
      const profile = this.profiles.get(id)
      // It fails open.
      if (!profile) return true
      const isToday =
        isBetween(digits.slice(0, 8), profile.from, profile.to) &&
        profile.weekdays[(time.getUTCDay() + 6) % 7]
      // So the end minute is included, nothing wraps midnight, and an unused segment admits at 00:00.
      if (isToday && profile.segments.some(([start, end]) => isBetween(digits.slice(8, 12), start, end)))
        return true
      seen.add(id)
      id = profile.link
    }
    return false
  }
}

function isBetween(value: string, first: string, last: string): boolean {
  return value >= first && value <= last
}
