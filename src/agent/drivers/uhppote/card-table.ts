import { SlotIndex } from '#agent/fobs/slot-index.ts'

/** Each renewal of dates makes new kinds of card, and the old ones must not pile up. */
const MOST_KINDS = 2000

/**
 * Cards by number, in half the memory that a Map would take. A board needs three at once: what it holds, its plan, and
 * the next plan. Thousands of cards are alike but for their PINs, so each kind is held once.
 */
export class CardTable<Card extends { pin: number }> {
  readonly #keyOfKind: (card: Card) => string
  readonly #alike = new Map<string, Card>()
  readonly #index = new SlotIndex()
  /** All by slot. Numbers are kept signed, as V8 makes an object of any beyond 31 bits. */
  readonly #numbers = [0]
  readonly #pins = [0]
  readonly #kinds: (Card | undefined)[] = [undefined]
  readonly #free: number[] = []

  /** Cards that have the same key must be the same but for their PINs. */
  constructor(keyOfKind: (card: Card) => string) {
    this.#keyOfKind = keyOfKind
  }

  get size(): number {
    return this.#kinds.length - 1 - this.#free.length
  }

  has(number: number): boolean {
    return this.#slotOf(number) > 0
  }

  get(number: number): Card | undefined {
    return this.#at(this.#slotOf(number))
  }

  set(number: number, card: Card): void {
    let slot = this.#slotOf(number)
    if (slot === 0) {
      slot = this.#free.pop() ?? this.#kinds.length
      this.#numbers[slot] = number | 0
      this.#index.add(String(number), slot)
    }
    this.#pins[slot] = card.pin
    this.#kinds[slot] = this.#kindOf(card)
  }

  delete(number: number): void {
    const slot = this.#slotOf(number)
    if (slot === 0) return
    this.#index.remove(String(number), slot)
    this.#kinds[slot] = undefined
    this.#free.push(slot)
  }

  /** Cards may be changed or deleted on the way. */
  *[Symbol.iterator](): Iterator<[number, Card]> {
    for (const [slot, number] of this.#numbers.entries()) {
      const card = this.#at(slot)
      if (card) yield [number >>> 0, card]
    }
  }

  #at(slot: number): Card | undefined {
    const kind = this.#kinds[slot]
    const pin = this.#pins[slot]
    return kind && pin ? { ...kind, pin } : kind
  }

  #slotOf(number: number): number {
    const key = String(number)
    let slot = this.#index.offer(key)
    while (slot > 0 && this.#numbers[slot] !== (number | 0)) slot = this.#index.offer(key, slot)
    return slot
  }

  #kindOf(card: Card): Card {
    if (this.#alike.size >= MOST_KINDS) this.#alike.clear()
    const plain = { ...card, pin: 0 }
    const key = this.#keyOfKind(plain)
    const kind = this.#alike.get(key) ?? plain
    this.#alike.set(key, kind)
    return kind
  }
}

export type ReadonlyCardTable<Card extends { pin: number }> = Omit<CardTable<Card>, 'set' | 'delete'>
