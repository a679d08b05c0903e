import * as z from 'zod'
import type { Kept } from '#agent/storage/state-store.ts'
import { amountOf } from '#domain/words.ts'
import type { DriverHost } from '../driver.ts'
import type { WallMs } from './bcd.ts'
import type { Board } from './board-client.ts'
import { type BoardEvent, getEvent, OLDEST_EVENT, type Status } from './codec.ts'

const EVENTS_IN_TURN = 50
/** An event that has come within this long is stamped with the agent's time, which is finer than the board's seconds. */
const FRESH_MS = 1500

const cursor = z.object({
  serialNumber: z.int(),
  /** Of the last event that was read. */
  index: z.int(),
  /** Tells it from another that has its index after a reset. */
  mark: z.string(),
  /** For events that were unread when the board's clock was set: how far ahead of true time it had been. */
  clocks: z.array(z.object({ through: z.int(), aheadMs: z.number() })),
})
type Cursor = z.infer<typeof cursor>

interface LogReader {
  /** Nothing, if it is not worth logging. */
  take(event: BoardEvent, atMs: number): Promise<unknown> | undefined
  /** For a time that the board's present clock cannot explain. */
  instantOf(time: WallMs): number
  restarted(): void
}

const markOf = ({ time, card, reason }: BoardEvent): string => `${time} ${card} ${reason}`

/** Reads a board's events by index, each once, and says so where any have been lost. */
export class EventLog {
  readonly #host: DriverHost
  readonly #board: Board
  readonly #serialNumber: number
  readonly #reader: LogReader
  readonly #kept: Kept<Cursor | null>
  /** It runs ahead of the kept one over events that log nothing, to spare the disk. */
  #cursor: Cursor | undefined
  #caughtUpAtMs = -Infinity

  constructor(host: DriverHost, board: Board, serialNumber: number, reader: LogReader) {
    this.#host = host
    this.#board = board
    this.#serialNumber = serialNumber
    this.#reader = reader
    this.#kept = host.keep('event-cursor', cursor.nullable(), null)
    // A copy, or the kept one would move with it, and never seem to need saving.
    if (this.#kept.value?.serialNumber === serialNumber) this.#cursor = structuredClone(this.#kept.value)
  }

  /** Reads some of what is new, by a clock that is this far ahead of true time. Says whether that was all. */
  async read({ newestEvent }: Status, aheadMs: number): Promise<boolean> {
    const nowMs = this.#host.nowMs()
    const isFresh = Math.abs(nowMs - this.#caughtUpAtMs) < FRESH_MS
    const at = await this.#findPlace(newestEvent, isFresh)
    const taken: Promise<unknown>[] = []
    try {
      for (let count = 0; at.index < newestEvent && count < EVENTS_IN_TURN; count++) {
        const event = await this.#board.ask(getEvent(at.index + 1))
        if (!event || event === 'overwritten') {
          taken.push(this.#reportLost(await this.#skip(at, newestEvent)))
          continue
        }
        const wasAheadMs = at.clocks.find((it) => event.index <= it.through)?.aheadMs ?? aheadMs
        const logged = this.#reader.take(event, isFresh ? nowMs : this.#instantOf(event, wasAheadMs, nowMs))
        if (logged) taken.push(logged)
        Object.assign(at, { index: event.index, mark: markOf(event) })
      }
    } finally {
      at.clocks = at.clocks.filter((it) => it.through > at.index)
      // After the events, so that a crash between the two repeats some, and loses none.
      await Promise.all(taken)
      if (taken.length > 0 || at.index - (this.#kept.value?.index ?? 0) >= EVENTS_IN_TURN)
        await this.#save(at)
    }
    if (at.index >= newestEvent) this.#caughtUpAtMs = nowMs
    return at.index >= newestEvent
  }

  /** To be called before the board's clock is set. */
  async noteOldClock({ newestEvent }: Status, aheadMs: number): Promise<void> {
    const at = this.#cursor
    if (!at || at.index >= newestEvent || at.clocks.at(-1)?.through === newestEvent) return
    at.clocks.push({ through: newestEvent, aheadMs })
    await this.#save(at)
  }

  /**
   * Going by how far out the board's clock is, rather than by the time zone, places the hour that repeats in autumn,
   * and whatever happened while nobody was there to change the clock.
   */
  #instantOf({ time }: BoardEvent, aheadMs: number, nowMs: number): number {
    if (time === undefined) return nowMs
    // An event from the future was stamped before the board lost its time.
    return time - aheadMs < nowMs + FRESH_MS ? Math.min(time - aheadMs, nowMs) : this.#reader.instantOf(time)
  }

  async #findPlace(newestEvent: number, isFresh: boolean): Promise<Cursor> {
    const at = this.#cursor
    // What a board logged before it was ours is not this site's history.
    if (!at) return this.#startAfter(newestEvent)
    if (at.index === 0 || (at.index === newestEvent && isFresh)) return at
    const last = at.index > newestEvent ? null : await this.#board.ask(getEvent(at.index))
    if (at.index <= newestEvent && (!at.mark || last === 'overwritten' || (last && markOf(last) === at.mark)))
      return at

    this.#reader.restarted()
    const note =
      "The board's log has begun again, as after a reset. Any events that had not been read are gone"
    await this.#host.report({ type: 'events-lost', note })
    return this.#startAfter(0)
  }

  async #startAfter(index: number): Promise<Cursor> {
    const last = index > 0 ? await this.#board.ask(getEvent(index)) : null
    const mark = last && last !== 'overwritten' ? markOf(last) : ''
    this.#cursor = { serialNumber: this.#serialNumber, index, mark, clocks: [] }
    await this.#save(this.#cursor)
    return this.#cursor
  }

  /** Moves on to the oldest event that the board still has. Returns how many that passes over. */
  async #skip(at: Cursor, newestEvent: number): Promise<number> {
    const oldest = await this.#board.ask(getEvent(OLDEST_EVENT))
    const lastLost = oldest && oldest !== 'overwritten' ? oldest.index - 1 : newestEvent
    const count = Math.max(lastLost - at.index, 1)
    Object.assign(at, { index: at.index + count, mark: '' })
    return count
  }

  #reportLost(count: number): Promise<void> {
    const events = amountOf(count, 'event')
    return this.#host.report({
      type: 'events-lost',
      note: `The board overwrote ${events} before the agent had read them`,
    })
  }

  #save(at: Cursor): Promise<void> {
    return this.#kept.set(structuredClone(at))
  }
}
