import type { Wire } from '#agent/link/wire.ts'
import { CLOSE, type ServerMessage } from '#contracts/agent.ts'
import type { BoardProgress } from '#contracts/agent-lists.ts'
import type { Report, ReportRequest, Restricted, Restriction } from '#contracts/agent-restore.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { Signal } from '#platform/live/signals.ts'
import type { Platform } from '#platform/platform.ts'
import { Chore } from '#system/turns.ts'
import { Comparison } from './comparison.ts'
import { type Confirmed, readWanted, saveRestricted, type Wanted } from './restrictions.ts'

const ANSWER_MS = 120_000
const COMPILING_MS = 250
const FOBS_IN_MESSAGE = 4000

interface Answers {
  restrict: Restricted
  'report-request': Report
}

/** What passes with one agent while any of its lists is held: blocks and lockdowns go down, and its lists come up. */
export class HeldLink {
  readonly #platform: Platform
  readonly #device: { deviceId: string; clientId: string }
  readonly #wire: Wire
  readonly #chore: Chore
  readonly #accessChanged: Signal<string>
  /** What has been sent on this connection, for the holds that there were then. */
  #sent = { holds: '', fobIds: new Set<string>() }
  /** These two are by controller. A board's confirmation counts once it has reached its ticket. */
  readonly #unconfirmed = new Map<string, Confirmed & { ticket: number }>()
  readonly #reached = new Map<string, number>()
  #wanted: Wanted | undefined
  #comparison: Comparison | undefined
  #stopListening: (() => void) | undefined
  #retry: NodeJS.Timeout | undefined
  #onAnswer: ((answer: Restricted | Report | undefined) => void) | undefined

  /** `accessChanged` carries a client's id. */
  constructor(
    platform: Platform,
    device: { deviceId: string; clientId: string },
    wire: Wire,
    accessChanged: Signal<string>,
    onError: (error: unknown) => void,
  ) {
    this.#platform = platform
    this.#device = device
    this.#wire = wire
    this.#accessChanged = accessChanged
    this.#chore = new Chore(() => this.#takeStep(), onError)
    wire.once('closed', () => this.#onAnswer?.(undefined))
  }

  /** Something may have been blocked, locked down or released. */
  wake(): void {
    if (!this.#wire.isOpen) return
    this.#stopListening ??= this.#platform.signals.on(this.#accessChanged, (clientId) => {
      if (clientId === this.#device.clientId) this.wake()
    })
    this.#wanted = undefined
    this.#chore.request()
  }

  receive(answer: Restricted | Report): void {
    this.#onAnswer?.(answer)
  }

  loaded({ controllerId, restricted }: BoardProgress): void {
    this.#reached.set(controllerId, restricted)
    this.#chore.request()
  }

  stop(): Promise<void> {
    clearTimeout(this.#retry)
    this.#stopListening?.()
    return this.#chore.stop()
  }

  /** It takes one part of a report at a time, so that a block never waits behind a long one. */
  async #takeStep(): Promise<void> {
    const wanted = this.#wanted ?? (await this.#refresh())
    await this.#saveConfirmed()
    const next = wanted.holds.find((it) => !it.isReported)
    if (!next || !this.#wire.isOpen) return
    if (!wanted.isCompiling) return this.#takePart(next.controllerId)
    clearTimeout(this.#retry)
    this.#retry = setTimeout(() => this.wake(), COMPILING_MS).unref()
  }

  async #refresh(): Promise<Wanted> {
    // It is set first, so that a wake during the read is not forgotten.
    const reading: Wanted = { holds: [], fobs: [], isCompiling: false }
    this.#wanted = reading
    const wanted = await this.#transact((work) => readWanted(work, this.#device.deviceId))
    if (this.#wanted === reading) this.#wanted = wanted
    if (wanted.holds.length > 0) await this.#restrict(wanted)
    else if (this.#wanted === wanted) {
      this.#stopListening?.()
      this.#stopListening = undefined
    }
    return wanted
  }

  async #restrict({ holds, fobs }: Wanted): Promise<void> {
    const held = holds.flatMap(({ controllerId, epoch }) => (epoch ? { controllerId, epoch } : []))
    const lockdowns = Object.fromEntries(holds.flatMap((it) => Object.entries(it.lockdowns)))
    const signature = JSON.stringify([held, lockdowns])
    const isSame = signature === this.#sent.holds
    const unsent = fobs.filter(({ fobId }) => !isSame || !this.#sent.fobIds.has(fobId))
    if (isSame && unsent.length === 0) return

    let answer: Restricted | undefined
    do {
      answer = await this.#ask({ type: 'restrict', held, lockdowns, fobs: unsent.splice(0, FOBS_IN_MESSAGE) })
      if (!answer) return
    } while (unsent.length > 0)
    const removedFobIds = fobs.map((it) => it.fobId)
    this.#sent = { holds: signature, fobIds: new Set(removedFobIds) }
    for (const hold of holds) {
      const { controllerId } = hold
      const list = answer.lists.find((it) => it.controllerId === controllerId)
      if (list)
        this.#unconfirmed.set(controllerId, {
          controllerId,
          removedFobIds,
          lockdowns: hold.lockdowns,
          ticket: list.ticket ?? 0,
        })
    }
  }

  async #saveConfirmed(): Promise<void> {
    const confirmed: Confirmed[] = []
    for (const [controllerId, { ticket, ...values }] of this.#unconfirmed) {
      if (ticket > (this.#reached.get(controllerId) ?? 0)) continue
      this.#unconfirmed.delete(controllerId)
      confirmed.push(values)
    }
    if (confirmed.length > 0)
      await this.#transact((work) => saveRestricted(work, this.#device.deviceId, confirmed))
  }

  async #takePart(controllerId: string): Promise<void> {
    const comparison =
      this.#comparison?.controllerId === controllerId ? this.#comparison : new Comparison(controllerId)
    this.#comparison = comparison
    const report = await this.#ask({ type: 'report-request', controllerId, isFirst: !comparison.hasBegun })
    if (!report) return
    const { fobs, end } = report
    await this.#transact((work) => comparison.take(work, fobs))
    if (!end) return this.#chore.request()

    this.#comparison = undefined
    await this.#platform.transactions.acrossClients('recovery', (work) =>
      comparison.finish(work, this.#device.clientId, end),
    )
    this.wake()
  }

  /** Nothing, if the connection closes first. */
  async #ask<Question extends Restriction | ReportRequest>(
    question: Question,
  ): Promise<Answers[Question['type']] | undefined> {
    if (!this.#wire.isOpen) return undefined
    const timer = setTimeout(() => this.#wire.close(CLOSE.goingAway, 'The agent did not answer'), ANSWER_MS)
    const answered = new Promise<Restricted | Report | undefined>((resolve) => {
      this.#onAnswer = resolve
    })
    this.#wire.send(question satisfies ServerMessage)
    const answer = await answered.finally(() => clearTimeout(timer))
    if (answer?.type === (question.type === 'restrict' ? 'restricted' : 'report'))
      return answer as Answers[Question['type']]
    this.#wire.close(CLOSE.badMessage, 'The agent answered out of turn')
    return undefined
  }

  #transact<T>(run: (work: ClientWork) => Promise<T>): Promise<T> {
    return this.#platform.transactions.asSystem(this.#device.clientId, run)
  }
}
