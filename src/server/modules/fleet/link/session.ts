import { randomUUID } from 'node:crypto'
import type { Wire } from '#agent/link/wire.ts'
import {
  type AgentMessage,
  agentMessage,
  CLOSE,
  type Command,
  PING_MS,
  type ServerMessage,
  SILENCE_MS,
} from '#contracts/agent.ts'
import type { DeviceReport } from '#contracts/agent-devices.ts'
import { parseJson } from '#contracts/core/parse-json.ts'
import { CameraLink } from '#modules/cameras/index.ts'
import { checkEntries } from '#modules/events/index.ts'
import { saveProgress } from '#modules/firmware/index.ts'
import { addMs } from '#platform/clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { Lane } from '#system/turns.ts'
import { claimCommand, saveOutcome } from '../commands/commands.ts'
import type { Heartbeats } from '../health/heartbeats.ts'
import type { Heard } from '../health/save-health.ts'
import { ClockCheck } from './clock-check.ts'
import type { Connection } from './connection.ts'
import { EventReceiver } from './event-receiver.ts'
import { FirmwareSender } from './firmware-sender.ts'
import { ListSender } from './list-sender.ts'
import type { SharedWork } from './shared-work.ts'
import { ZoneSender } from './zone-sender.ts'

/** An honest agent has two batches and a few reports on their way. */
const MOST_WAITING_BYTES = 16_000_000
/** More than one message can name. */
const MOST_DEVICES_KEPT = 20_000

type Received<Type> = Extract<AgentMessage, { type: Type }>

/** The server's side of one connection, once the agent has proved who it is. */
export class Session {
  readonly connection: Connection
  readonly lists: ListSender
  readonly zones: ZoneSender
  readonly firmware: FirmwareSender
  readonly cameras: CameraLink
  /** Resolves once it has closed, and its controllers are marked offline. */
  readonly ended: Promise<void>
  readonly #platform: Platform
  readonly #wire: Wire
  /** Apart, so that a backlog of events holds up nothing else. */
  readonly #batches = new Lane()
  readonly #reports = new Lane()
  readonly #events: EventReceiver
  readonly #heartbeats: Heartbeats
  readonly #shared: SharedWork
  readonly #clock = new ClockCheck()
  readonly #sentCommands = new Map<string, Command['action']>()
  /** By device, what was last said of it. */
  readonly #devices = new Map<string, DeviceReport>()
  #waitingBytes = 0

  constructor(
    platform: Platform,
    connection: Connection,
    wire: Wire,
    { heartbeats, shared }: { heartbeats: Heartbeats; shared: SharedWork },
  ) {
    this.connection = connection
    this.#platform = platform
    this.#wire = wire
    this.#heartbeats = heartbeats
    this.#shared = shared
    this.firmware = new FirmwareSender(platform, () => shared.readOrders(connection), wire, this.#fail)
    this.cameras = new CameraLink(platform, connection, wire, shared.readCameras)
    this.#events = new EventReceiver(platform, connection, this.cameras)
    this.lists = new ListSender(platform, shared, connection, wire, this.#fail)
    this.zones = new ZoneSender(shared, connection, wire, this.#fail)
    const silence = setTimeout(
      () => wire.close(CLOSE.goingAway, 'The agent has gone quiet'),
      SILENCE_MS,
    ).unref()
    const pinging = setInterval(() => this.#ping(), PING_MS).unref()
    wire.on('message', (text) => {
      silence.refresh()
      this.#receive(text)
    })
    const closed = new Promise((resolve) => (wire.isOpen ? wire.once('closed', resolve) : resolve(undefined)))
    this.ended = closed.then(() => {
      clearTimeout(silence)
      clearInterval(pinging)
      return this.#finish()
    })
    this.#ping()
    this.review()
  }

  /** Looks at the tables again: the connection may have been fenced out, or given other controllers. */
  review(): void {
    this.zones.review()
    this.cameras.review()
    this.firmware.wake()
    this.#inTurn(this.#reports, async () => {
      if ((await this.#shared.readStanding(this.connection)).isCurrent) this.lists.review()
      else if (!(await this.#closeIfTransferred()))
        this.#wire.close(CLOSE.fenced, 'This connection has been replaced or revoked')
    })
  }

  deliver(commandId: string): void {
    this.#inTurn(this.#reports, async () => {
      const command = await this.#transact((work) => claimCommand(work, commandId))
      if (!command) return
      // A script that reads at one door and then at another finds the second already told.
      if (command.action.kind === 'present') await this.zones.idle()
      this.#sentCommands.set(commandId, command.action)
      this.#send({ type: 'command', ...command })
    })
  }

  #receive(text: string): void {
    const { connection } = this
    const message = parseJson(agentMessage, text)
    switch (message?.type) {
      case 'confirm':
        if (message.generation === connection.generation) this.lists.confirmed(message.lists)
        return
      case 'loaded':
        return this.lists.loaded(message)
      case 'restricted':
      case 'report':
        return this.lists.held?.receive(message)
      case 'warnings':
        return this.#report(text.length, this.#shared.saveWarnings, { connection, ...message })
      case 'events':
        return this.#ingest(message, text.length)
      case 'doors':
        return this.#report(text.length, this.#shared.saveDoorStates, { connection, ...message })
      case 'outcome':
        return this.#settle(message, text.length)
      case 'devices':
        this.#devices.clear()
        return this.#saveNews(this.#heard(message), text.length)
      case 'pong':
        return this.#hearPong(message, text.length)
      case 'firmware-request':
        return this.#inTurn(this.#reports, () => this.firmware.sendChunk(message), text.length)
      case 'firmware-progress':
        return this.#saveProgress(message, text.length)
      case 'picture':
      case 'still':
        return this.cameras.receive(message)
      default:
        this.#wire.close(CLOSE.badMessage, 'The server could not read a message')
    }
  }

  #ingest({ journalId, hasMore, entries }: Received<'events'>, byteCount: number): void {
    const batch = { ...this.connection, journalId, hasMore, entries: checkEntries(entries) }
    const ingest = async (): Promise<void> => {
      const { hasWrongClock } = await this.#shared.events.pass(() => this.#events.receive(batch))
      this.#send({ type: 'acknowledge', journalId, sequence: entries.at(-1)?.sequence ?? 0 })
      if (hasWrongClock) this.#ping()
    }
    const orEnd = async (error: unknown): Promise<void> => {
      if (!(await this.#closeIfTransferred())) throw error
    }
    this.#inTurn(this.#batches, () => ingest().catch(orEnd), byteCount)
  }

  /** Not as a refusal, so that the agent calls straight back, and is welcomed as the new owner's. */
  async #closeIfTransferred(): Promise<boolean> {
    const { hasChangedHands } = await this.#shared.readStanding(this.connection)
    if (hasChangedHands) this.#wire.close(CLOSE.goingAway, 'The site has a new owner')
    return hasChangedHands
  }

  #report<Item>(byteCount: number, save: (clientId: string, item: Item) => Promise<void>, item: Item): void {
    this.#inTurn(this.#reports, () => save(this.connection.clientId, item), byteCount)
  }

  #settle({ commandId, outcome }: Received<'outcome'>, byteCount: number): void {
    const action = this.#sentCommands.get(commandId)
    if (!this.#sentCommands.delete(commandId)) return
    this.#inTurn(
      this.#reports,
      () => this.#transact((work) => saveOutcome(work, commandId, outcome)),
      byteCount,
    )
    const hasSlipped = action?.kind === 'simulate-device' && action.changes.clockSlipSeconds
    if (hasSlipped || outcome.status === 'expired') this.#ping()
  }

  #saveProgress({ updates }: Received<'firmware-progress'>, byteCount: number): void {
    const save = async (): Promise<void> => {
      await this.#transact((work) => saveProgress(work, this.connection.deviceId, updates))
      if (updates.some(({ state }) => state === 'installed' || state === 'failed')) this.firmware.wake()
    }
    this.#inTurn(this.#reports, save, byteCount)
  }

  /** A pong leaves out the devices of which it has nothing new to say. */
  #heard(report: Pick<Heard, 'devices'>): Heard {
    if (this.#devices.size > MOST_DEVICES_KEPT) this.#devices.clear()
    for (const device of report.devices) this.#devices.set(device.deviceId, device)
    const devices = [...this.#devices.values()]
    const at = this.#platform.clock.now().toISOString()
    return { connection: this.connection, at, clockErrorMs: this.#clock.errorMs, devices }
  }

  #saveNews(heard: Heard, byteCount: number): void {
    this.#report(byteCount, this.#shared.saveNews, heard)
  }

  #ping(): void {
    this.#clock.pinged()
    this.#send({ type: 'ping' })
  }

  /** A heartbeat waits to share a commit, unless it shows that the clock has gone wrong or come right. */
  #hearPong(pong: Received<'pong'>, byteCount: number): void {
    const now = this.#platform.clock.now()
    const clock = this.#clock.judge(pong.time, now)
    const heard = this.#heard(pong)
    if (!clock) return
    if (clock.isNews) this.#saveNews(heard, byteCount)
    else this.#heartbeats.note(heard)
    if (clock.isOut) this.#setClock(now.toISOString())
  }

  #setClock(time: string): void {
    const command: Command = {
      commandId: randomUUID(),
      expiresAt: addMs(time, PING_MS),
      action: { kind: 'set-clock', time },
    }
    this.#send({ type: 'command', ...command })
  }

  #inTurn(lane: Lane, task: () => Promise<void>, byteCount = 0): void {
    this.#waitingBytes += byteCount
    if (this.#waitingBytes > MOST_WAITING_BYTES)
      this.#wire.close(CLOSE.badMessage, 'The agent sent too much at once')
    void lane.run(async () => {
      if (this.#wire.isOpen) await task().catch(this.#fail)
      this.#waitingBytes -= byteCount
    })
  }

  async #finish(): Promise<void> {
    await Promise.all([
      this.lists.stop(),
      this.zones.stop(),
      this.firmware.stop(),
      this.cameras.stop(),
      this.#batches.idle(),
      this.#reports.idle(),
    ])
    await this.#shared.end(this.connection.clientId, this.connection).catch(this.#fail)
  }

  #transact<T>(run: (work: ClientWork) => Promise<T>): Promise<T> {
    return this.#platform.transactions.asSystem(this.connection.clientId, run)
  }

  #send(message: ServerMessage): void {
    this.#wire.send(message)
  }

  /** Whatever was not confirmed or acknowledged is sent again on the next connection. */
  readonly #fail = (err: unknown): void => {
    this.#platform.log.error({ err, deviceId: this.connection.deviceId }, "An agent's connection failed")
    this.#wire.close(CLOSE.failed, 'The server failed')
  }
}
