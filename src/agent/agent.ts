import { EventEmitter } from 'node:events'
import type { Action, Assignment, Command, DoorStates, Outcome } from '#contracts/agent.ts'
import type { DeviceReport } from '#contracts/agent-devices.ts'
import { describeSlip, WRONG_CLOCK_MS } from '#domain/hardware/health.ts'
import { Lane } from '#system/turns.ts'
import type { AccessList, KeptUpdate } from './access-list.ts'
import type { AgentClock } from './agent-clock.ts'
import { Cameras } from './cameras/cameras.ts'
import type { Verdict } from './doorkeeper.ts'
import { Refusal, Unanswered } from './drivers/driver.ts'
import { findBoards } from './drivers/uhppote/find-boards.ts'
import type { ImageStore } from './firmware/image-store.ts'
import { forget } from './forget.ts'
import { Gateway } from './health/gateway.ts'
import { performAtDriver, simulateDevice } from './perform.ts'
import { ServedController } from './served-controller.ts'
import { type DataFolder, openDataFolder } from './storage/data-folder.ts'
import type { Disk } from './storage/disk.ts'
import type { Journal } from './storage/journal.ts'
import type { Settings } from './storage/settings.ts'
import type { AgentLog, Surroundings } from './surroundings.ts'
import { ZoneKeeper } from './zone-keeper.ts'

interface Happenings {
  doorsChanged: [controllerId: string]
  devicesChanged: []
  warningsChanged: [controllerId: string]
  progressed: [controllerId: string]
}

/** The doors of one comm device. It needs nothing but its folder: the link to the server is apart. */
export class Agent extends EventEmitter<Happenings> {
  readonly log: AgentLog
  readonly clock: AgentClock
  readonly disk: Disk
  readonly settings: Settings
  readonly journal: Journal
  readonly zones: ZoneKeeper
  readonly images: ImageStore
  readonly cameras: Cameras
  /** A hosted agent has none. */
  gateway: Gateway | undefined
  readonly #lent: Surroundings
  readonly #folder: DataFolder
  readonly #served = new Map<string, ServedController>()
  readonly #changes = new Lane()
  #lastTicket = 0

  private constructor(lent: Surroundings, folder: DataFolder) {
    super()
    this.log = lent.log
    this.clock = folder.clock
    this.disk = folder.disk
    this.settings = folder.settings
    this.journal = folder.journal
    this.zones = new ZoneKeeper(folder.presence, (controllerId) => this.lists.has(controllerId))
    this.images = folder.images
    this.cameras = new Cameras(lent, () => this.clock.now())
    this.#lent = lent
    this.#folder = folder
    folder.store.on('caughtUp', () => {
      for (const served of this.#served.values()) served.markSaved()
    })
    folder.disk.on('changed', () => {
      for (const { warnings } of this.#served.values()) void warnings.setDiskTrouble(folder.disk.trouble)
    })
  }

  static async open(lent: Surroundings): Promise<Agent> {
    const agent = new Agent(lent, await openDataFolder(lent))
    try {
      await agent.#matchDrivers()
      agent.matchGateway()
      return agent
    } catch (error) {
      await agent.close()
      throw error
    }
  }

  /** By controller. */
  get lists(): ReadonlyMap<string, AccessList> {
    return this.#folder.store.lists
  }

  get assignments(): readonly Assignment[] {
    return this.#folder.store.assignments
  }

  /** By id. */
  get controllers(): ReadonlyMap<string, ServedController> {
    return this.#served
  }

  get deviceReports(): DeviceReport[] {
    return [
      ...(this.gateway?.reports ?? []),
      ...[...this.#served.values()].flatMap(({ watch }) => watch.reports),
    ]
  }

  get isAllVirtual(): boolean {
    return [...this.#served.values()].every(({ driver }) => driver.simulator)
  }

  /** The controller that has this id, or has a door, a node, a reader or a terminal that does. */
  controllerWith(id: string): ServedController | undefined {
    return [...this.#served.values()].find((it) => it.has(id))
  }

  /** Becomes the comm device that its settings name. That has no log of its own, and uses its first controller's. */
  matchGateway(): void {
    const { commDeviceId } = this.settings.values
    if (!commDeviceId || commDeviceId === this.gateway?.deviceId) return
    this.gateway = new Gateway(commDeviceId, {
      version: this.#lent.version,
      keep: this.#folder.state.keeperFor(commDeviceId),
      changed: () => this.emit('devicesChanged'),
      report: async (event) => [...this.#served.values()][0]?.report(event),
    })
  }

  /** Serves these controllers from now on, and forgets any others. */
  assign(assignments: Assignment[]): Promise<void> {
    return this.#changes.run(() =>
      this.#folder.store.change({ assignments }).finally(() => this.#matchDrivers()),
    )
  }

  /** Resolves once the updates are with the drivers, and on disk if it will take them. */
  update(updates: KeptUpdate[]): Promise<void> {
    const load = async (): Promise<void> => {
      for (const { controllerId } of updates) await this.#load(controllerId)
    }
    return this.#changes.run(() => this.#folder.store.change({ updates }).finally(load))
  }

  doorStates(controllerId: string): DoorStates {
    return this.#served.get(controllerId)?.doorStates ?? { controllerId, states: {} }
  }

  async obey({ commandId, expiresAt, action }: Command): Promise<Outcome> {
    // A wrong clock would find that its own correction had expired.
    const hasExpired = action.kind !== 'set-clock' && this.clock.now().getTime() > Date.parse(expiresAt)
    return hasExpired ? { status: 'expired' } : this.perform(action, commandId)
  }

  /** Resolves once whatever it caused is in the journal. */
  async perform(action: Action, commandId?: string): Promise<Outcome> {
    if (action.kind === 'set-clock') return this.#setClock(action.time)
    if (action.kind === 'find-boards') return this.#findBoards()
    if (action.kind === 'forget') return forget(this.#folder, action)
    try {
      return await (action.kind === 'simulate-device'
        ? simulateDevice(this, action)
        : performAtDriver(this, action, commandId))
    } catch (error) {
      if (error instanceof Unanswered) return { status: 'refused', why: error.message, mayHaveActed: true }
      if (error instanceof Refusal) return { status: 'refused', why: error.message }
      throw error
    }
  }

  async close(): Promise<void> {
    await this.#changes.idle()
    for (const served of this.#served.values()) await served.stop()
    this.#served.clear()
    await this.cameras.close()
    await this.#folder.close()
  }

  async #findBoards(): Promise<Outcome> {
    const { discovery } = this.#lent
    return discovery ? { status: 'done', boards: await findBoards(discovery) } : { status: 'unsupported' }
  }

  async #setClock(time: string): Promise<Outcome> {
    const errorMs = this.clock.now().getTime() - Date.parse(time)
    await this.clock.set(time)
    const note =
      Math.abs(errorMs) >= WRONG_CLOCK_MS ? `The agent's clock was ${describeSlip(errorMs)}` : undefined
    await Promise.all([...this.lists.keys()].map((id) => this.#report(id, { type: 'clock-set', note })))
    return { status: 'done' }
  }

  async #matchDrivers(): Promise<void> {
    for (const [controllerId, served] of this.#served) {
      if (this.lists.has(controllerId)) continue
      this.#served.delete(controllerId)
      await served.stop()
      this.#folder.state.forget(controllerId)
    }
    for (const { controllerId, driver } of this.#folder.store.assignments) {
      const list = this.lists.get(controllerId)
      if (!list || this.#served.has(controllerId)) continue
      const served = this.#serve(driver, list)
      this.#served.set(controllerId, served)
      await served.warnings.setDiskTrouble(this.disk.trouble)
      await this.#load(controllerId)
    }
  }

  #serve(driver: Assignment['driver'], list: AccessList): ServedController {
    const { controllerId } = list
    return new ServedController(driver, list, {
      zones: this.zones,
      keep: this.#folder.state.keeperFor(controllerId),
      nowMs: () => this.clock.now().getTime(),
      log: this.log,
      clientKey: () => Buffer.from(this.settings.values.pinKey ?? '', 'base64'),
      formerKey: () => {
        const { formerPinKey } = this.settings.values
        return formerPinKey ? Buffer.from(formerPinKey, 'base64') : undefined
      },
      report: (event) => this.#report(controllerId, event),
      doorsChanged: () => this.emit('doorsChanged', controllerId),
      devicesChanged: () => this.emit('devicesChanged'),
      warningsChanged: () => this.emit('warningsChanged', controllerId),
      progressed: () => this.emit('progressed', controllerId),
    })
  }

  async #load(controllerId: string): Promise<void> {
    await this.#served.get(controllerId)?.load(++this.#lastTicket, this.#folder.store.isSaved)
  }

  async #report(controllerId: string, event: Verdict['event']): Promise<void> {
    const stamped = { ...event, controllerId, at: event.at ?? this.clock.now().toISOString() }
    await this.journal.append(stamped)
    this.cameras.notice(stamped)
    if (event.passage) await this.#folder.presence.idle()
  }
}
