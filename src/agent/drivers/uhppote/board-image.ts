import { crc32 } from 'node:zlib'
import type { WantedCard } from '#domain/boards/cards.ts'
import { ALWAYS, type Hours, hoursOfChain, NEVER } from '#domain/boards/profiles.ts'
import { CardTable, type ReadonlyCardTable } from './card-table.ts'
import type { Card, LinkedProfile } from './codec.ts'

const FIRST_PROFILE = 2
const LAST_PROFILE = 254

export const isProfileId = (byte: number): boolean => byte >= FIRST_PROFILE && byte <= LAST_PROFILE

const keyOfCard = ({ from, to, pin, doors }: Card): string => `${from} ${to} ${pin} ${doors.join()}`

export function isSameCard(a: Card | null | undefined, b: Card | null | undefined): boolean {
  if (!a || !b) return !a && !b
  return (
    a.from === b.from && a.to === b.to && a.pin === b.pin && a.doors.every((it, at) => it === b.doors[at])
  )
}

/** What has been read from a board: its cards, and the profiles that they point at. */
export class BoardImage {
  /** It is equal for boards that hold the same. */
  digest = 0
  readonly #cards = new CardTable(keyOfCard)
  readonly #profiles = new Map<number, LinkedProfile>()
  /** By door byte, how many cards' doors have it. */
  readonly #uses = new Map<number, number>()
  /** Each whole chain's key and first id, by each other. They are worked out again after any profile changes. */
  #chains: { keys: Map<number, string>; ids: Map<string, number> } | undefined

  get cards(): ReadonlyCardTable<Card> {
    return this.#cards
  }

  digestOf(number: number, card: Card): number {
    return crc32(`${number} ${keyOfCard(card)} ${card.doors.map((byte) => this.hoursAt(byte)).join()}`)
  }

  setCard(number: number, card: Card | null): void {
    this.#count(number, this.#cards.get(number), -1)
    this.#count(number, card, 1)
    if (card) this.#cards.set(number, card)
    else this.#cards.delete(number)
  }

  profile(id: number): LinkedProfile | undefined {
    return this.#profiles.get(id)
  }

  setProfile(id: number, profile: LinkedProfile | null): void {
    if (profile) this.#profiles.set(id, profile)
    else this.#profiles.delete(id)
    this.#chains = undefined
  }

  /** The ids that a door byte leads to, in order, up to and including one that is missing. */
  chainFrom(byte: number): number[] {
    const ids: number[] = []
    for (let id = byte; isProfileId(id) && !ids.includes(id); id = this.#profiles.get(id)?.link ?? 0)
      ids.push(id)
    return ids
  }

  /** The key of a door byte's hours. A broken chain, through which a board lets anyone in, has none. */
  hoursAt(byte: number): string | undefined {
    if (byte < FIRST_PROFILE) return (byte === 0 ? NEVER : ALWAYS).key
    return this.#wholeChains().keys.get(byte)
  }

  /** The door byte for these hours, if the board has them. */
  byteFor(hours: Hours): number | undefined {
    if (hours.profiles.length === 0) return hours === ALWAYS ? 1 : 0
    return this.#wholeChains().ids.get(hours.key)
  }

  /** Every id that a card leads to, each after any that it links to. */
  usedIds(alsoFrom: readonly number[] = []): Set<number> {
    return new Set([...this.#uses.keys(), ...alsoFrom].flatMap((byte) => this.chainFrom(byte).toReversed()))
  }

  freeIds(alsoFrom: readonly number[]): number[] {
    const used = this.usedIds(alsoFrom)
    const all = Array.from({ length: LAST_PROFILE - FIRST_PROFILE + 1 }, (_, index) => FIRST_PROFILE + index)
    return all.filter((id) => !used.has(id))
  }

  /** Whether the card lets nobody in whom the wanted one would not. */
  isWithin(card: Card, wanted: WantedCard): boolean {
    const isDoorWithin = (byte: number, index: number): boolean =>
      byte === 0 || wanted.doors[index] === ALWAYS || this.hoursAt(byte) === wanted.doors[index]?.key
    return (
      card.from >= wanted.from &&
      card.to <= wanted.to &&
      card.pin === wanted.pin &&
      card.doors.every(isDoorWithin)
    )
  }

  #wholeChains(): { keys: Map<number, string>; ids: Map<string, number> } {
    if (this.#chains) return this.#chains
    const keys = new Map<number, string>()
    for (const id of this.#profiles.keys()) {
      const chain = this.chainFrom(id).flatMap((it) => this.#profiles.get(it) ?? [])
      if (chain.at(-1)?.link === 0) keys.set(id, hoursOfChain(chain).key)
    }
    this.#chains = { keys, ids: new Map([...keys].map(([id, key]) => [key, id])) }
    return this.#chains
  }

  #count(number: number, card: Card | null | undefined, step: 1 | -1): void {
    if (!card) return
    this.digest ^= this.digestOf(number, card)
    for (const byte of card.doors) {
      const uses = (this.#uses.get(byte) ?? 0) + step
      if (uses > 0) this.#uses.set(byte, uses)
      else this.#uses.delete(byte)
    }
  }
}
