import { isDeepStrictEqual } from 'node:util'
import type { Hours } from '#domain/boards/profiles.ts'
import type { DayNumber } from '#domain/time/days.ts'
import { type Board, Silence } from './board-client.ts'
import { BoardImage, isProfileId, isSameCard } from './board-image.ts'
import {
  type Card,
  countCards,
  deleteAllCards,
  deleteCard,
  getCard,
  getProfile,
  type LinkedProfile,
  putCard,
  setProfile,
} from './codec.ts'
import type { Keypads } from './keypads.ts'

const PUT_ATTEMPTS = 3

/** The board is not as it was left: it has been reset, or something else has written to it. */
export class Drift extends Error {}

export class DateRefused extends Error {
  readonly asked: DayNumber
  /** What it stored instead, if anything. */
  readonly readBack: DayNumber | undefined

  constructor(asked: DayNumber, readBack?: DayNumber) {
    super('The board would not store a date')
    this.asked = asked
    this.readBack = readBack
  }
}

/** Single changes to a board. Each is read back, and none leaves a card pointing at a profile that is not there. */
export class BoardWriter {
  image = new BoardImage()
  readonly #board: Board
  readonly #keypads: Keypads
  /** A card whose write was cut off, and may or may not have been done. */
  #doubted: number | undefined

  constructor(board: Board, keypads: Keypads) {
    this.#board = board
    this.#keypads = keypads
  }

  async settleDoubt(): Promise<void> {
    if (this.#doubted !== undefined) await this.#readBack(this.#doubted)
  }

  async remove(number: number): Promise<void> {
    this.#doubted = number
    // Its reply means little, as a repeat finds nothing to delete.
    await this.#board.ask(deleteCard(number))
    if (await this.#readBack(number)) throw new Error(`The board would not delete card ${number}`)
  }

  /** The image is not kept up: the board is to be read afresh. */
  async removeAll(): Promise<void> {
    await this.#board.ask(deleteAllCards())
    if ((await this.#board.ask(countCards())) > 0) throw new Error('The board would not delete its cards')
  }

  /** Unless it is stored, the board is left with the card that it had, or none. */
  async put(number: number, card: Card): Promise<'stored' | 'board-full' | 'card-refused' | DateRefused> {
    let attempt = await this.#try(number, card)
    // A reset just after the write looks the same as a card that was never stored.
    if (attempt.isAccepted && !attempt.found) attempt = await this.#try(number, card)
    const { before, isAccepted, found } = attempt
    if (isSameCard(found, card)) return 'stored'
    if (isSameCard(found, before)) {
      // It may have cut the date back to the one that it had. Only a new card among others can lack room.
      if (before) return new DateRefused(card.to, isAccepted ? before.to : undefined)
      return this.image.cards.size > 0 ? 'board-full' : new DateRefused(card.to)
    }
    const isDateAlone = found && isSameCard({ ...found, to: card.to }, card)
    if (!isDateAlone || found.to > card.to) await this.remove(number)
    return isDateAlone ? new DateRefused(card.to, found.to) : 'card-refused'
  }

  /** The door byte for these hours, which are written if need be. Nothing, if there is no room for them. */
  async provide(hours: Hours, spokenFor: readonly number[]): Promise<number | undefined> {
    const byte = this.image.byteFor(hours)
    if (byte !== undefined) return byte
    const ids = this.image.freeIds(spokenFor)
    if (ids.length < hours.profiles.length) return undefined
    let link = 0
    for (const [index, profile] of [...hours.profiles.entries()].toReversed()) {
      const id = ids[index] ?? 0
      await this.#writeProfile(id, { ...profile, link })
      link = id
    }
    return link
  }

  /** Reads the profiles that a card leads to. */
  async learnProfiles({ doors }: Card): Promise<void> {
    for (const byte of doors) {
      for (let id = byte; isProfileId(id) && !this.image.profile(id); id = this.image.profile(id)?.link ?? 0)
        this.image.setProfile(id, await this.#board.ask(getProfile(id)))
    }
  }

  /** Puts back, as it was, any profile in use that has gone or changed. Says whether any had. */
  async restoreProfiles(): Promise<boolean> {
    let wasAltered = false
    for (const id of this.image.usedIds()) {
      const profile = this.image.profile(id)
      if (!profile || (await this.#isIntact(id))) continue
      wasAltered = true
      await this.#board.ask(setProfile(id, profile))
      if (!(await this.#isIntact(id))) throw new Error(`The board would not store time profile ${id}`)
    }
    // Nothing vouches for the rest, so they are written again before they are used.
    for (const id of this.image.freeIds([])) this.image.setProfile(id, null)
    return wasAltered
  }

  async #try(
    number: number,
    card: Card,
  ): Promise<{ before: Card | undefined; isAccepted: boolean; found: Card | null }> {
    const before = this.image.cards.get(number)
    const isAccepted = await this.#send(number, card)
    return { before, isAccepted, found: await this.#readBack(number) }
  }

  /** A board that is silent may be resetting, so a put is never simply repeated. */
  async #send(number: number, card: Card): Promise<boolean> {
    await this.#checkFooting(card)
    for (let attempt = 0; attempt < PUT_ATTEMPTS; attempt++) {
      this.#doubted = number
      const isAccepted = await this.#board.askOnce(putCard(number, card))
      try {
        await this.#checkFooting(card)
      } catch (error) {
        if (error instanceof Drift) await this.remove(number)
        throw error
      }
      if (isAccepted !== undefined) return isAccepted
    }
    throw new Silence('The board did not answer when it was given a card')
  }

  /** A reset takes away profiles and keypads, and a card that relies on either then gets in without them. */
  async #checkFooting({ doors, pin }: Card): Promise<void> {
    if (pin) await this.#keypads.repeat()
    for (const id of new Set(doors.filter(isProfileId)))
      if (!(await this.#isIntact(id))) throw new Drift(`Time profile ${id} has changed`)
  }

  async #isIntact(id: number): Promise<boolean> {
    return isDeepStrictEqual(await this.#board.ask(getProfile(id)), this.image.profile(id))
  }

  async #writeProfile(id: number, profile: LinkedProfile): Promise<void> {
    this.image.setProfile(id, null)
    const isAccepted = await this.#board.ask(setProfile(id, profile))
    const found = await this.#board.ask(getProfile(id))
    if (!isAccepted) throw new DateRefused(profile.to)
    if (found && found.to !== profile.to) throw new DateRefused(profile.to, found.to)
    if (!isDeepStrictEqual(found, profile)) throw new Drift(`Time profile ${id} read back differently`)
    // A reset since its link was written would leave a chain that begins well, and lets anyone in.
    if (profile.link && !(await this.#isIntact(profile.link))) throw new Drift('A linked profile has gone')
    this.image.setProfile(id, profile)
  }

  async #readBack(number: number): Promise<Card | null> {
    const found = await this.#board.ask(getCard(number))
    this.image.setCard(number, found)
    this.#doubted = undefined
    return found
  }
}
