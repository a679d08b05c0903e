import type { Panel } from '#agent/panel/panel.ts'
import type { DeviceReport } from '#contracts/agent-devices.ts'
import type { Circuit } from '#domain/hardware/health.ts'
import type { InputRules, OutputRules, ReaderRules } from '#domain/hardware/wiring.ts'
import type { Message } from './frame.ts'
import {
  type Abilities,
  COMMAND,
  message,
  REPLY,
  readAbilities,
  readCardBits,
  readFirmwareVersion,
  readKeys,
} from './messages.ts'
import { type Agenda, Peripheral, type Request } from './peripheral.ts'
import { ReaderHead } from './reader-head.ts'
import { Relay } from './relay.ts'
import type { Timings } from './timings.ts'

/** By what a device reports. Any other value is a fault on a supervised circuit, and says nothing of its switch. */
const CIRCUITS: Circuit[] = ['open', 'closed']

/** A reader or a module, with what is wired to it. */
export interface StationRules {
  deviceId: string
  address: number
  key: Buffer | undefined
  reader: ReaderRules | undefined
  inputs: InputRules[]
  outputs: OutputRules[]
}

interface StationHost {
  panel: Panel
  timings: Timings
  /** Its report may be different. */
  changed(): void
  log(text: string): void
}

/** Decides what to ask of one device, and acts on what it says. */
export class Station implements Agenda {
  rules: StationRules
  readonly peripheral: Peripheral
  /** As it last said. */
  abilities: Abilities | undefined
  /** By terminal, from 1. */
  readonly relays = new Map<number, Relay>()
  readonly #host: StationHost
  #head: ReaderHead | undefined
  #health: Pick<DeviceReport, 'firmwareVersion' | 'tamper' | 'mains'> = {}
  #inputStates: number[] = []
  #questions: Message[] = []
  #isIntroduced = false
  #hasGivenStatus = false
  #polledAtMs = -Infinity
  #pollDueAtMs = 0
  #statusDueAtMs = 0
  /** What it reports may have been waiting in it for any length of time. */
  #hasBacklog = true

  constructor(rules: StationRules, host: StationHost) {
    this.rules = rules
    this.#host = host
    this.peripheral = new Peripheral(rules.address, this, host.timings)
  }

  /** Nothing, until it is known. */
  get report(): DeviceReport | undefined {
    const { deviceId } = this.rules
    const { condition } = this.peripheral
    if (condition === 'starting' || (condition === 'working' && !this.#hasGivenStatus)) return undefined
    return condition === 'silent'
      ? { deviceId, answers: false }
      : { deviceId, answers: true, ...this.#health }
  }

  /** By input, those that are known. */
  get circuits(): Record<string, Circuit> {
    return Object.fromEntries(
      this.rules.inputs.flatMap(({ inputId, number }) => {
        const circuit = CIRCUITS[this.#inputStates[number - 1] ?? -1]
        return circuit ? [[inputId, circuit]] : []
      }),
    )
  }

  /** The inputs and outputs whose state can be vouched for. */
  get terminalIds(): string[] {
    if (this.peripheral.condition !== 'working') return []
    const outputs = this.rules.outputs.filter(({ number }) => number <= (this.abilities?.outputs ?? 0))
    return [...Object.keys(this.circuits), ...outputs.map((it) => it.outputId)]
  }

  get faultyInputs(): InputRules[] {
    return this.rules.inputs.filter(({ number }) => (this.#inputStates[number - 1] ?? 0) >= CIRCUITS.length)
  }

  get isUrgent(): boolean {
    return this.#dueRelay !== undefined
  }

  get dueAtMs(): number {
    return this.#questions.length > 0 || this.#hasNewsForHead ? 0 : this.#pollDueAtMs
  }

  load(rules: StationRules): void {
    const { panel, timings } = this.#host
    this.rules = rules
    this.peripheral.useKey(rules.key)
    if (rules.reader) {
      this.#head ??= new ReaderHead(rules.reader, panel, timings)
      this.#head.load(rules.reader)
    } else {
      this.stop()
    }
    for (const [number, relay] of this.relays) if (relay.isSpent) this.relays.delete(number)
    for (const { number } of rules.outputs) {
      if (this.relays.has(number)) continue
      this.relays.set(number, new Relay(number, (output) => panel.outputs.holdOf(output), timings))
    }
    for (const [number, relay] of this.relays) relay.load(rules.outputs.find((it) => it.number === number))
  }

  begin(): void {
    this.#isIntroduced = false
    this.#questions = [message(COMMAND.capabilities, 0), message(COMMAND.identify, 0)]
    this.#statusDueAtMs = 0
    this.#head?.forget()
    for (const relay of this.relays.values()) relay.forget()
  }

  next(): Request {
    const relay = this.#dueRelay
    if (relay) return relay.next()
    const question = this.#questions.shift()
    if (question) return { ...question, answered: (reply) => reply && this.#takeAnswer(question, reply) }
    if (this.#head && this.abilities && this.#hasNewsForHead) return this.#head.next(this.abilities)
    return { ...message(COMMAND.poll), answered: (reply) => reply && this.#takePoll(reply) }
  }

  stop(): void {
    this.#head?.stop()
    this.#head = undefined
  }

  get #dueRelay(): Relay | undefined {
    const count = this.#isIntroduced ? (this.abilities?.outputs ?? 0) : 0
    for (const relay of this.relays.values()) if (relay.number <= count && relay.isDue) return relay
    return undefined
  }

  /** Its LED shows that it is ready only once a card would be heeded. */
  get #hasNewsForHead(): boolean {
    return this.abilities !== undefined && this.#isFresh && (this.#head?.hasNews(this.abilities) ?? false)
  }

  get #isFresh(): boolean {
    return !this.#hasBacklog && performance.now() - this.#polledAtMs <= this.#host.timings.staleMs
  }

  #takeAnswer(question: Message, reply: Message): void {
    if (question.code === COMMAND.localStatus) this.#hasGivenStatus = true
    if (question.code === COMMAND.capabilities) {
      this.abilities = readAbilities(reply.code === REPLY.capabilities ? reply.data : Buffer.alloc(0))
      this.#isIntroduced = true
    }
    if (reply.code === REPLY.identity) this.#health.firmwareVersion = readFirmwareVersion(reply.data)
    this.#takeReport(reply, this.#isFresh)
    this.#host.changed()
  }

  #takePoll(reply: Message): void {
    const { pollMs, statusMs } = this.#host.timings
    const nowMs = performance.now()
    const wasFresh = this.#isFresh
    const isIdle = reply.code === REPLY.ack
    this.#hasBacklog = !wasFresh && !isIdle
    this.#polledAtMs = nowMs
    this.#pollDueAtMs = isIdle ? nowMs + pollMs : 0
    if (!isIdle) return this.#takeReport(reply, wasFresh)
    if (wasFresh && nowMs < this.#statusDueAtMs) return

    // Only now, when it holds no older news that would follow the answers.
    this.#statusDueAtMs = nowMs + statusMs
    if (this.abilities?.inputs) this.#questions.push(message(COMMAND.inputStatus))
    this.#questions.push(message(COMMAND.localStatus))
  }

  #takeReport({ code, data }: Message, isFresh: boolean): void {
    if (code === REPLY.localStatus && data.length >= 2) {
      this.#health = { ...this.#health, tamper: data[0] !== 0, mains: data[1] === 0 }
      this.#host.changed()
    } else if (!isFresh) {
      if (code === REPLY.card) this.#host.log('ignored a card that was shown while it was out of touch')
    } else if (code === REPLY.inputStatus) {
      this.#inputStates = [...data]
      void this.#host.panel.sense(this.circuits)
    } else if (code === REPLY.keys) {
      this.#head?.takeKeys(readKeys(data))
    } else if (code === REPLY.card) {
      const bits = readCardBits(data)
      if (bits) this.#head?.takeCard(bits)
      else this.#host.log('sent a card that was cut short')
    }
  }
}
