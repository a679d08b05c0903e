import { setImmediate as turn } from 'node:timers/promises'
import type { AccessList } from '#agent/access-list.ts'
import type { Credential } from '#domain/access/decide.ts'
import { keycodeOf, readingAt } from '#domain/boards/card-numbers.ts'
import { type BoardRules, CardMaker, type WantedCard } from '#domain/boards/cards.ts'
import { type Hours, NEVER } from '#domain/boards/profiles.ts'
import type { Term } from '#domain/boards/term.ts'
import type { DayNumber } from '#domain/time/days.ts'
import { MINUTES_PER_DAY } from '#domain/time/time-profile.ts'
import type { WallMinute } from '#domain/time/wall-clock.ts'
import { recoverPin } from '#system/pin-digest.ts'
import { CardTable } from './card-table.ts'
import { Tally } from './tally.ts'

/** Other controllers' readers are waiting on the same thread. */
const FOBS_IN_TURN = 250

/** What a board should hold for now. */
export interface Plan {
  cards: CardTable<WantedCard>
  /** If not, a card that it lacks may still be wanted. */
  isWhole: boolean
  rules: BoardRules
  today: DayNumber
  /** When it must be made again, even if the list has not changed. */
  staleAt: WallMinute
  limits: Tally
}

interface Moment {
  now: WallMinute
  term: Term
  clientKey: Uint8Array
  formerKey?: Uint8Array | undefined
}

export async function makePlan(list: AccessList, moment: Moment): Promise<Plan> {
  const position = JSON.stringify(list.position)
  const draft = new Draft(list, moment)
  let count = 0
  for (const credential of list.credentials()) {
    draft.add(credential)
    if (++count % FOBS_IN_TURN > 0) continue
    await turn()
    // Starting again in turns could go on for as long as the changes do, and keep a removal waiting.
    if (JSON.stringify(list.position) !== position) return makePlanAtOnce(list, moment)
  }
  return draft.plan
}

function makePlanAtOnce(list: AccessList, moment: Moment): Plan {
  const draft = new Draft(list, moment)
  for (const credential of list.credentials()) draft.add(credential)
  return draft.plan
}

const firstDoorOf = ({ doors }: WantedCard): number => doors.findIndex((hours) => hours !== NEVER) + 1

/** The fob that a wanted card stands for. */
export function fobIdOf(list: AccessList, number: number, card: WantedCard): string | undefined {
  const door = list.doors.find((it) => it.number === firstDoorOf(card))
  const keycode = door && keycodeOf(number, readingAt(list.wiring, door.doorId, 'in'))
  return keycode && list.find({ keycode })?.fobId
}

class Draft {
  readonly plan: Plan
  readonly #list: AccessList
  readonly #maker: CardMaker
  readonly #hoursIds = new Map<Hours, number>()

  constructor(list: AccessList, { now, term, clientKey, formerKey }: Moment) {
    const rules = { doors: list.doors, wiring: list.wiring, timetable: list.timetable }
    const today = Math.floor(now / MINUTES_PER_DAY)
    const staleAt = (today + 1) * MINUTES_PER_DAY
    const cards = new CardTable<WantedCard>((card) => this.#keyOf(card))
    this.plan = { cards, isWhole: list.isWhole, rules, today, staleAt, limits: new Tally() }
    this.#list = list
    this.#maker = new CardMaker(
      rules,
      term,
      now,
      (digest) => recoverPin(clientKey, digest) ?? (formerKey && recoverPin(formerKey, digest)),
    )
  }

  add(credential: Credential): void {
    const { plan } = this
    const { cards, limits, changesAt } = this.#maker.make(credential)
    plan.staleAt = Math.min(plan.staleAt, changesAt)
    for (const { kind, doorId } of limits) plan.limits.add(kind, credential.fobId, doorId)
    for (const [number, card] of cards) {
      const rival = plan.cards.get(number)
      // By door, so that which of them is held does not turn on the order of the list.
      const isHeld = !rival || firstDoorOf(card) < firstDoorOf(rival)
      if (rival) this.#leaveOut(number, isHeld ? rival : card)
      if (isHeld) plan.cards.set(number, card)
    }
  }

  #leaveOut(number: number, card: WantedCard): void {
    const fobId = fobIdOf(this.#list, number, card)
    for (const door of this.#list.doors)
      if (card.doors[door.number - 1] !== NEVER) this.plan.limits.add('card-clash', fobId, door.doorId)
  }

  #keyOf({ from, to, doors }: WantedCard): string {
    return `${from} ${to} ${doors.map((hours) => this.#idOf(hours)).join()}`
  }

  #idOf(hours: Hours): number {
    const id = this.#hoursIds.get(hours) ?? this.#hoursIds.size
    this.#hoursIds.set(hours, id)
    return id
  }
}
