import { setTimeout as sleep } from 'node:timers/promises'
import {
  type AgentMessage,
  type Assignment,
  CLOSE,
  type Command,
  PROTOCOL_VERSION,
  type ServerMessage,
  SILENCE_MS,
  serverMessage,
} from '#contracts/agent.ts'
import type { DeviceReport } from '#contracts/agent-devices.ts'
import type { HeldList, ListUpdate } from '#contracts/agent-lists.ts'
import type { Restriction } from '#contracts/agent-restore.ts'
import { parseJson } from '#contracts/core/parse-json.ts'
import { Chore, Lane } from '#system/turns.ts'
import type { Agent } from '../agent.ts'
import { PictureSender } from '../cameras/picture-sender.ts'
import { Updater } from '../firmware/updater.ts'
import { EventSender } from './event-sender.ts'
import { fromNewerServer } from './from-newer-server.ts'
import { HeldLists } from './held-lists.ts'
import type { Closure, Wire } from './wire.ts'

/** Whoever unlocked a door or switched an output must hear so, even while a backlog of events is ahead of its own. */
const UNLOCK_REPLY_MS = 2000

/** These can take seconds, which a revocation must not spend behind them. */
const WAITS_ON_HARDWARE = new Set<Command['action']['kind']>([
  'unlock',
  'install-key',
  'find-boards',
  'forget',
])

type Welcome = Extract<ServerMessage, { type: 'welcome' }>

/** The agent's side of one connection. */
export class Conversation {
  /** Resolves once the connection has closed and nothing more is being done for it. */
  readonly ended: Promise<Closure>
  readonly #agent: Agent
  readonly #wire: Wire
  readonly #onWelcome: () => void
  readonly #inbox = new Lane()
  readonly #changedControllers = new Set<string>()
  readonly #doorReports = new Chore(
    async () => this.#reportDoors(),
    (error) => this.#fail(error),
  )
  readonly #deviceReports = new Chore(
    async () => this.#reportDevices(),
    (error) => this.#fail(error),
  )
  readonly #updater: Updater
  readonly #held: HeldLists
  #events: EventSender | undefined
  #pictures: PictureSender | undefined
  /** Each device's report as it was last sent, as text. */
  #reported = new Set<string>()
  #generation = 0

  constructor(
    agent: Agent,
    wire: Wire,
    credentials: { code?: string; secret?: string },
    onWelcome: () => void,
  ) {
    this.#agent = agent
    this.#onWelcome = onWelcome
    this.#wire = wire
    this.#held = new HeldLists(agent.lists)
    this.#updater = new Updater(
      agent,
      (message) => this.#send(message),
      (error) => this.#fail(error),
    )
    const silence = setTimeout(() => wire.close(CLOSE.goingAway, 'The server has gone quiet'), SILENCE_MS)
    wire.on('message', (text) => {
      silence.refresh()
      this.#inbox.run(() => this.#receive(text)).catch((error: unknown) => this.#fail(error))
    })
    agent.on('doorsChanged', this.#doorsChanged)
    agent.on('devicesChanged', this.#devicesChanged)
    agent.on('warningsChanged', this.#reportWarnings)
    agent.on('progressed', this.#reportProgress)
    this.ended = new Promise<Closure>((resolve) => wire.once('closed', resolve)).finally(async () => {
      clearTimeout(silence)
      agent.off('doorsChanged', this.#doorsChanged)
      agent.off('devicesChanged', this.#devicesChanged)
      agent.off('warningsChanged', this.#reportWarnings)
      agent.off('progressed', this.#reportProgress)
      await this.#inbox.idle()
      this.#pictures?.stop()
      await this.#updater.stop()
      agent.zones.loseTouch()
      await this.#events?.stop()
    })
    this.#send({ type: 'hello', protocol: PROTOCOL_VERSION, ...credentials })
  }

  get wasWelcomed(): boolean {
    return this.#generation > 0
  }

  async #receive(text: string): Promise<void> {
    const message = parseJson(serverMessage, text)
    switch (message?.type) {
      case 'welcome':
        return this.#welcome(message)
      case 'assign':
        return this.#assign(message.controllers, message.keepsOthers)
      case 'lists':
        return this.#update(message.updates)
      case 'restrict':
        return this.#restrict(message)
      case 'report-request':
        return this.#send(this.#held.report(message))
      case 'acknowledge':
        return this.#events?.acknowledge(message.sequence)
      case 'presence':
        return this.#agent.zones.hear(message, this.#agent.clock.now().getTime())
      case 'command':
        if (!WAITS_ON_HARDWARE.has(message.action.kind)) return this.#obey(message)
        return void this.#obey(message).catch((error: unknown) => this.#fail(error))
      case 'ping':
        return this.#send({
          type: 'pong',
          time: this.#agent.clock.now().toISOString(),
          devices: this.#unreported(this.#agent.deviceReports),
        })
      case 'firmware':
        return this.#updater.take(message.orders)
      case 'firmware-chunk':
        return this.#updater.receive(message)
      case 'cameras':
      case 'picture-request':
      case 'moments':
      case 'still-received':
        return this.#pictures?.receive(message)
      case undefined:
        return this.#passOver(text)
    }
  }

  /** Hanging up on what a newer server has added would stop revocations until the agent was upgraded. */
  #passOver(text: string): void {
    const message = parseJson(fromNewerServer, text)
    if (!message) return this.#wire.close(CLOSE.badMessage, 'The agent could not read a message')
    if ('commandId' in message)
      this.#send({ type: 'outcome', commandId: message.commandId, outcome: { status: 'unsupported' } })
  }

  async #welcome({ generation, pinKey, secret, commDeviceId }: Welcome): Promise<void> {
    const held = this.#agent.settings.values
    const formerPinKey = held.pinKey === pinKey ? held.formerPinKey : held.pinKey
    await this.#agent.settings.change({ pinKey, formerPinKey, commDeviceId, ...(secret && { secret }) })
    this.#agent.matchGateway()
    this.#generation = generation
    this.#agent.log.info(secret ? 'Enrolled and connected' : 'Connected')
    this.#events = new EventSender(
      this.#agent.journal,
      (message) => this.#send(message),
      (error) => this.#fail(error),
    )
    this.#pictures = new PictureSender(
      this.#agent.cameras,
      (message) => this.#send(message),
      async () => this.#events?.flushed(),
    )
    this.#onWelcome()
  }

  async #assign(controllers: Assignment[], keepsOthers = false): Promise<void> {
    await this.#agent.assign(this.#held.keep(controllers, keepsOthers ? this.#agent.assignments : []))
    this.#confirm(controllers)
    for (const { controllerId } of controllers) {
      this.#doorsChanged(controllerId)
      this.#reportWarnings(controllerId)
      this.#reportProgress(controllerId)
    }
    this.#devicesChanged()
  }

  async #update(updates: ListUpdate[]): Promise<void> {
    // A new epoch means a restored backup, which may lack events that were acknowledged.
    const hasNewEpoch = updates.some(({ controllerId, epoch }) => {
      const held = this.#agent.lists.get(controllerId)?.position.epoch
      return typeof held === 'string' && held !== epoch
    })
    if (hasNewEpoch) await this.#events?.replay()
    await this.#agent.update(updates)
    this.#confirm(updates)
    this.#updater.wake()
  }

  async #restrict(restriction: Restriction): Promise<void> {
    if (this.#held.needsReplay(restriction)) await this.#events?.replay()
    await this.#agent.update(this.#held.updatesFor(restriction))
    this.#send({ type: 'restricted', lists: this.#positionsOf(restriction.held) })
  }

  #confirm(controllers: { controllerId: string }[]): void {
    this.#send({ type: 'confirm', generation: this.#generation, lists: this.#positionsOf(controllers) })
  }

  #positionsOf(controllers: { controllerId: string }[]): HeldList[] {
    return controllers.flatMap((it) => this.#agent.controllers.get(it.controllerId)?.held ?? [])
  }

  /** The outcome follows the command's events, so whoever hears it can already read them. */
  async #obey(command: Command): Promise<void> {
    if (!this.#wire.isOpen) return
    const outcome = await this.#agent.obey(command)
    const reply = (): void => this.#send({ type: 'outcome', commandId: command.commandId, outcome })
    const patience = ['unlock', 'switch-output'].includes(command.action.kind)
      ? [sleep(UNLOCK_REPLY_MS, undefined, { ref: false })]
      : []
    void Promise.race([this.#events?.flushed(), ...patience]).then(reply)
  }

  readonly #doorsChanged = (controllerId: string): void => {
    this.#changedControllers.add(controllerId)
    this.#doorReports.request()
  }

  readonly #devicesChanged = (): void => {
    this.#deviceReports.request()
    this.#updater.wake()
  }

  readonly #reportWarnings = (controllerId: string): void => {
    const warnings = this.#agent.controllers.get(controllerId)?.warnings.all
    if (this.wasWelcomed && warnings) this.#send({ type: 'warnings', controllerId, warnings })
  }

  readonly #reportProgress = (controllerId: string): void => {
    const progress = this.#agent.controllers.get(controllerId)?.progress
    if (this.wasWelcomed && progress) this.#send({ type: 'loaded', ...progress })
  }

  #reportDevices(): void {
    const devices = this.#agent.deviceReports
    if (!this.wasWelcomed || devices.length === 0) return
    this.#reported.clear()
    this.#send({ type: 'devices', devices: this.#unreported(devices) })
  }

  /** Those that have changed since they were last sent, as which they now count. */
  #unreported(devices: DeviceReport[]): DeviceReport[] {
    const before = this.#reported
    this.#reported = new Set(devices.map((it) => JSON.stringify(it)))
    return devices.filter((it) => !before.has(JSON.stringify(it)))
  }

  #reportDoors(): void {
    const controllers = [...this.#changedControllers].map((id) => this.#agent.doorStates(id))
    this.#changedControllers.clear()
    if (this.wasWelcomed) this.#send({ type: 'doors', controllers })
  }

  #send(message: AgentMessage): void {
    this.#wire.send(message)
  }

  #fail(err: unknown): void {
    this.#agent.log.error({ err }, 'The agent could not do as the server asked')
    this.#wire.close(CLOSE.failed, 'The agent failed')
  }
}
