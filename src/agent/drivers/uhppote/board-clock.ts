import type { AccessList } from '#agent/access-list.ts'
import { describeSlip, WRONG_CLOCK_MS } from '#domain/hardware/health.ts'
import { MINUTE_MS } from '#domain/time/durations.ts'
import { instantOf } from '#domain/time/wall-clock.ts'
import type { DriverHost } from '../driver.ts'
import type { WallMs } from './bcd.ts'
import { type Board, Silence } from './board-client.ts'
import { type Status, setTime } from './codec.ts'
import type { Pace } from './pace.ts'

/** A board shows whole seconds, so on average its clock is half of one further on than it says. */
const HALF_SECOND_MS = 500
const TOLERANCE_MS = 3000
const TRIES_TO_FAULT = 3

interface ClockReading {
  /** Of true time. */
  aheadMs: number
  /** From the time on the site's walls. */
  errorMs: number
  isRight: boolean
}

/** A board's clock is local, and knows nothing of daylight saving. So it is set whenever it differs from the site's. */
export class BoardClock {
  readonly #host: DriverHost
  readonly #list: AccessList
  readonly #board: Board
  readonly #pace: Pace
  /** Since it was last seen right. */
  #timesSet = 0
  #setAt = 0

  constructor(host: DriverHost, list: AccessList, board: Board, pace: Pace) {
    this.#host = host
    this.#list = list
    this.#board = board
    this.#pace = pace
  }

  get isFaulty(): boolean {
    return this.#timesSet >= TRIES_TO_FAULT
  }

  /** Of a status that has only just come. */
  read({ time = 0 }: Status): ClockReading {
    const nowMs = this.#host.nowMs()
    const errorMs = time + HALF_SECOND_MS - this.#wallMsAt(nowMs)
    return { aheadMs: time + HALF_SECOND_MS - nowMs, errorMs, isRight: Math.abs(errorMs) <= TOLERANCE_MS }
  }

  needsSetting({ isRight }: ClockReading): boolean {
    if (isRight) this.#timesSet = 0
    return !isRight && (!this.isFaulty || performance.now() - this.#setAt >= this.#pace.inspectMs)
  }

  /** It is sent once, as a repeat would carry a time that had passed. */
  async set({ errorMs }: ClockReading): Promise<void> {
    const shown = await this.#board.askOnce(setTime(this.#wallMsAt(this.#host.nowMs()) + HALF_SECOND_MS))
    if (shown === undefined) throw new Silence('The board did not answer when its clock was set')
    this.#setAt = performance.now()
    if (++this.#timesSet === 1 && Math.abs(errorMs) >= WRONG_CLOCK_MS)
      await this.#host.report({ type: 'clock-set', note: `The board's clock was ${describeSlip(errorMs)}` })
  }

  /** As if the clock had been right when it showed this. */
  instantOf(time: WallMs): number {
    return Date.parse(
      instantOf(new Date(time).toISOString().slice(0, 19), this.#list.timetable.clock.timeZone),
    )
  }

  #wallMsAt(atMs: number): WallMs {
    return this.#list.timetable.clock.minuteAt(atMs) * MINUTE_MS + (atMs % MINUTE_MS)
  }
}
