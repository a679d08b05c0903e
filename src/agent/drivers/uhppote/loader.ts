import { setImmediate as turn } from 'node:timers/promises'
import * as z from 'zod'
import type { Keep, Kept } from '#agent/storage/state-store.ts'
import type { WantedCard } from '#domain/boards/cards.ts'
import { isShutByZone, type Obstacle } from '#domain/boards/limits.ts'
import { NEVER } from '#domain/boards/profiles.ts'
import type { Board } from './board-client.ts'
import { BoardImage, isSameCard } from './board-image.ts'
import { BoardWriter, DateRefused, Drift } from './board-writer.ts'
import { CardScan } from './card-scan.ts'
import { type Card, countCards, getCard } from './codec.ts'
import { Keypads } from './keypads.ts'
import type { Plan } from './plan.ts'

/** With fewer to take away than this, doing so one by one is quick enough. */
const FEWEST_TO_WIPE = 100
/** Cards that need no write keep the thread, and other controllers' readers are waiting on it. */
const CARDS_IN_TURN = 500

interface Errand {
  /** A newer list is waiting, and its removals must not queue behind this one's additions. */
  signal: AbortSignal
  /** The board now lets in nobody whom the plan would refuse. */
  restricted(): void
  /** This card, or one of its doors, could not be stored. */
  fellShort(obstacle: Obstacle, number: number, wanted: WantedCard, door?: number): void
}

/**
 * Brings a board's cards into line with a plan, writing only what differs. It may be cut off at any write: each leaves
 * a card as it was, as it is wanted, or with less than either.
 */
export class Loader {
  /** Whether the board has been found not as it was left. Whoever reports that clears it. */
  hasDrifted = false
  readonly #board: Board
  readonly #keypads: Keypads
  readonly #writer: BoardWriter
  /** Of the board as it was left, to tell after a restart whether it has been touched. */
  readonly #digest: Kept<number | null>
  /** Set until every card has been read, with the digest of those read so far. */
  #survey: { scan: CardScan; digest: number; isComparable: boolean } | undefined
  /** The last plan whose removals were all made. */
  #previous: Plan | undefined
  /** Cards that read back wrongly, which are not tried again at every change. */
  readonly #refused = new Map<number, Card>()
  #isFull = false
  #cardsSeen = 0

  constructor(board: Board, doorCount: number, keep: Keep) {
    this.#board = board
    this.#keypads = new Keypads(board, doorCount, keep)
    this.#writer = new BoardWriter(board, this.#keypads)
    this.#digest = keep('card-digest', z.int().nullable(), null)
    this.#forget()
  }

  get #image(): BoardImage {
    return this.#writer.image
  }

  async load(plan: Plan, errand: Errand): Promise<void> {
    const { signal } = errand
    try {
      await this.#writer.settleDoubt()
      await this.#withdrawAll(plan, signal)
      await this.#finishSurvey(plan, signal)
      await this.#keypads.add(plan.rules.doors)
      this.#isFull = false
      for (const [number, card] of this.#image.cards) {
        const wanted = plan.cards.get(number)
        if (this.#isTurnOver()) await turn()
        if (wanted && !this.#image.isWithin(card, wanted)) await this.#store(number, wanted, signal)
      }
      if (plan.isWhole) await this.#keypads.match(plan.rules.doors)
      await this.#checkCount()
      errand.restricted()

      for (const [number, wanted] of plan.cards) {
        if (this.#isTurnOver()) await turn()
        await this.#store(number, wanted, signal, errand)
      }
      await this.#checkCount()
    } finally {
      if (!this.#survey) await this.#digest.set(this.#image.digest)
    }
  }

  /** A quick look for a reset or altered profiles. If it throws a Drift, the next load reads every card. */
  async inspect(): Promise<void> {
    await this.#writer.settleDoubt()
    if (await this.#writer.restoreProfiles()) this.hasDrifted = true
    await this.#keypads.refresh()
    if (!this.#survey) await this.#checkCount()
  }

  /** Reads every card, to find one that has been altered. */
  async audit(signal: AbortSignal): Promise<void> {
    const scan = new CardScan(this.#board)
    for (let found = await scan.next(); found; found = await scan.next()) {
      if (!isSameCard(found.card, this.#image.cards.get(found.number))) this.#drift('A card has changed')
      signal.throwIfAborted()
    }
    this.#refused.clear()
  }

  #isTurnOver(): boolean {
    return ++this.#cardsSeen % CARDS_IN_TURN === 0
  }

  #forget(): void {
    this.#writer.image = new BoardImage()
    this.#refused.clear()
    this.#survey = { scan: new CardScan(this.#board), digest: 0, isComparable: true }
  }

  #drift(what: string): never {
    this.hasDrifted = true
    this.#forget()
    throw new Drift(what)
  }

  async #checkCount(): Promise<void> {
    if ((await this.#board.ask(countCards())) !== this.#image.cards.size)
      this.#drift('Cards have come or gone')
  }

  async #finishSurvey(plan: Plan, signal: AbortSignal): Promise<void> {
    const survey = this.#survey
    if (!survey) return
    for (let found = await survey.scan.next(); found; found = await survey.scan.next()) {
      const { number, card } = found
      await this.#writer.learnProfiles(card)
      this.#image.setCard(number, card)
      survey.digest ^= this.#image.digestOf(number, card)
      await this.#withdraw(number, card, this.#leftOf(number, card, plan))
      signal.throwIfAborted()
    }
    const expected = this.#digest.value
    if (survey.isComparable && expected !== null && survey.digest !== expected) this.hasDrifted = true
    this.#survey = undefined
    await this.#checkCount()
  }

  /** Takes away whole cards and whole doors, which needs no new profile. */
  async #withdrawAll(plan: Plan, signal: AbortSignal): Promise<void> {
    if (await this.#isQuickerToWipe(plan)) await this.#wipe()
    await this.#removeUnread(plan)
    // Removals first, as a lockdown of one door rewrites every card.
    for (const isRemoving of [true, false]) {
      for (const [number, card] of this.#image.cards) {
        if (this.#isTurnOver()) await turn()
        const left = this.#leftOf(number, card, plan)
        if (left === card || (isRemoving && left)) continue
        await this.#withdraw(number, card, left)
        signal.throwIfAborted()
      }
    }
    if (plan.isWhole) this.#previous = plan
  }

  /** A lockdown of a full board would take minutes card by card. Those few who pass it are put back at once. */
  async #isQuickerToWipe({ isWhole, cards }: Plan): Promise<boolean> {
    if (!isWhole) return false
    const count = this.#survey ? await this.#board.ask(countCards()) : this.#image.cards.size
    return count - cards.size >= Math.max(FEWEST_TO_WIPE, 4 * cards.size)
  }

  async #wipe(): Promise<void> {
    this.#forget()
    await this.#digest.set(null)
    await this.#writer.removeAll()
    this.#previous = undefined
  }

  /** A stolen fob does not wait for the survey to reach it. */
  async #removeUnread(plan: Plan): Promise<void> {
    const survey = this.#survey
    if (!survey || !plan.isWhole) return
    for (const [number] of this.#previous?.cards ?? []) {
      if (plan.cards.has(number) || this.#image.cards.has(number)) continue
      if (!(await this.#board.ask(getCard(number)))) continue
      survey.isComparable = false
      await this.#writer.remove(number)
      survey.scan.expectOneFewer()
    }
  }

  /** The card without the doors that it is to lose. It is the same object if it loses none, and null if it loses all. */
  #leftOf(number: number, card: Card, { cards, isWhole, rules }: Plan): Card | null {
    const wanted = cards.get(number)
    if (!wanted && isWhole) return null
    const mayKeep = (byte: number, index: number): boolean => {
      if (this.#image.hoursAt(byte) === undefined) return false
      if (wanted) return wanted.doors[index] !== NEVER
      // The list may yet bring this fob, but nothing says that it passes a lockdown.
      const door = rules.doors.find((it) => it.number === index + 1)
      return (
        door !== undefined && !door.lockdown && !isShutByZone(door) && (card.pin > 0 || !door.requiresPin)
      )
    }
    if (card.doors.every((byte, index) => byte === 0 || mayKeep(byte, index))) return card
    const doors = card.doors.map((byte, index) => (mayKeep(byte, index) ? byte : 0))
    return doors.some(Boolean) ? { ...card, doors } : null
  }

  async #withdraw(number: number, card: Card, left: Card | null): Promise<void> {
    if (left === card) return
    if (!left || (await this.#writer.put(number, left)) !== 'stored') await this.#writer.remove(number)
  }

  /** Without an errand to tell, it is a first try: profiles that are in use now may be free by the second. */
  async #store(number: number, wanted: WantedCard, signal: AbortSignal, errand?: Errand): Promise<void> {
    const held = this.#image.cards.get(number)
    if (!held && this.#isFull) return errand?.fellShort('board-full', number, wanted)
    const doors: number[] = []
    for (const [index, hours] of wanted.doors.entries()) {
      const had = held?.doors[index] ?? 0
      const byte = this.#image.hoursAt(had) === hours.key ? had : await this.#writer.provide(hours, doors)
      doors.push(byte ?? 0)
      if (byte === undefined) errand?.fellShort('no-profile-room', number, wanted, doors.length)
    }
    const card = { from: wanted.from, to: wanted.to, pin: wanted.pin, doors }
    if (isSameCard(held, card)) return
    signal.throwIfAborted()
    if (!doors.some(Boolean)) return held && this.#writer.remove(number)

    const wasRefused = isSameCard(this.#refused.get(number), card)
    const outcome = wasRefused ? 'card-refused' : await this.#writer.put(number, card)
    if (outcome === 'stored') return
    const left = this.#image.cards.get(number)
    if (left && !this.#image.isWithin(left, wanted)) await this.#writer.remove(number)
    if (outcome instanceof DateRefused) throw outcome
    if (outcome === 'board-full') this.#isFull = true
    else this.#refused.set(number, card)
    errand?.fellShort(outcome, number, wanted)
  }
}
