import { EventEmitter } from 'node:events'
import type { Action, Assignment, Command, DoorStates, Outcome } from '#contracts/agent.ts'
import type { ListUpdate } from '#contracts/agent-lists.ts'
import { isOnHoldOpen } from '#domain/access/lockdown.ts'
import { lockFolder } from '#system/folder-lock.ts'
import { Lane } from '#system/turns.ts'
import type { AccessList } from './access-list.ts'
import { AgentClock } from './agent-clock.ts'
import { Doorkeeper, type Verdict } from './doorkeeper.ts'
import type { Driver } from './drivers/driver.ts'
import { DRIVER_MAKERS } from './drivers/drivers.ts'
import { Journal } from './storage/journal.ts'
import { ListStore } from './storage/list-store.ts'
import { PresenceStore } from './storage/presence-store.ts'
import { Settings } from './storage/settings.ts'
import { AgentError, type AgentLog, type Surroundings } from './surroundings.ts'
import { ZoneKeeper } from './zone-keeper.ts'

interface Parts {
  log: AgentLog
  clock: AgentClock
  settings: Settings
  store: ListStore
  presence: PresenceStore
  journal: Journal
  unlockFolder(this: void): void
}

/** The doors of one comm device. It needs nothing but its folder: the link to the server is apart. */
export class Agent extends EventEmitter<{ doorsChanged: [controllerId: string] }> {
  readonly log: AgentLog
  readonly clock: AgentClock
  readonly settings: Settings
  readonly journal: Journal
  readonly zones: ZoneKeeper
  readonly #store: ListStore
  readonly #presence: PresenceStore
  readonly #unlockFolder: () => void
  readonly #drivers = new Map<string, Driver>()
  readonly #changes = new Lane()

  private constructor(parts: Parts) {
    super()
    this.log = parts.log
    this.clock = parts.clock
    this.settings = parts.settings
    this.journal = parts.journal
    this.zones = new ZoneKeeper(parts.presence, (controllerId) => this.lists.has(controllerId))
    this.#store = parts.store
    this.#presence = parts.presence
    this.#unlockFolder = parts.unlockFolder
  }

  static async open({ folder, clock: machine, log }: Surroundings): Promise<Agent> {
    const unlockFolder = lockFolder(folder)
    if (!unlockFolder) throw new AgentError(`Another Lintel is using ${folder}. Stop it, or use --data.`)
    try {
      const settings = await Settings.open(folder)
      const clock = new AgentClock(machine, settings)
      const store = await ListStore.open(folder)
      const journal = await Journal.open({ folder, clock })
      const zoneIds = [...store.lists.values()].flatMap(({ doors }) =>
        doors.flatMap((it) => it.zone?.zoneId ?? []),
      )
      const presence = await PresenceStore.open({ folder, log }, new Set(zoneIds))
      const agent = new Agent({ log, clock, settings, store, presence, journal, unlockFolder })
      await agent.#matchDrivers()
      return agent
    } catch (error) {
      unlockFolder()
      throw error
    }
  }

  /** By controller. */
  get lists(): ReadonlyMap<string, AccessList> {
    return this.#store.lists
  }

  /** Serves these controllers from now on, and forgets any others. */
  assign(assignments: Assignment[]): Promise<void> {
    return this.#changes.run(() => this.#store.change({ assignments }).finally(() => this.#matchDrivers()))
  }

  /** Resolves once the updates are on disk, and with the drivers. */
  update(updates: ListUpdate[]): Promise<void> {
    const load = async (): Promise<void> => {
      for (const { controllerId } of updates) await this.#load(controllerId)
    }
    return this.#changes.run(() => this.#store.change({ updates }).finally(load))
  }

  doorStates(controllerId: string): DoorStates {
    return { controllerId, states: this.#drivers.get(controllerId)?.doorStates() ?? {} }
  }

  async obey({ commandId, expiresAt, action }: Command): Promise<Outcome> {
    // A wrong clock would find that its own correction had expired.
    const hasExpired = action.kind !== 'set-clock' && this.clock.now().getTime() > Date.parse(expiresAt)
    return hasExpired ? { status: 'expired' } : this.perform(action, commandId)
  }

  /** Resolves once whatever it caused is in the journal. */
  async perform(action: Action, commandId?: string): Promise<Outcome> {
    if (action.kind === 'set-clock') return this.#setClock(action.time)

    const driver = [...this.#drivers.values()].find((it) => action.doorId in it.doorStates())
    if (!driver) return { status: 'unknown-door' }
    if (action.kind === 'unlock') {
      await driver.unlock(action.doorId, commandId)
      return { status: 'done' }
    }
    if (!driver.simulator) return { status: 'unsupported' }
    if (action.kind === 'present') {
      return {
        status: 'done',
        reason: await driver.simulator.present(action.doorId, action.presented, commandId),
      }
    }
    await driver.simulator.cause(action.doorId, action.happening)
    return { status: 'done' }
  }

  async close(): Promise<void> {
    await this.#changes.idle()
    for (const driver of this.#drivers.values()) driver.stop()
    this.#drivers.clear()
    await this.journal.idle()
    await this.#presence.idle()
    this.#unlockFolder()
  }

  async #setClock(time: string): Promise<Outcome> {
    await this.clock.set(time)
    await Promise.all([...this.lists.keys()].map((id) => this.#report(id, { type: 'clock-set' })))
    return { status: 'done' }
  }

  async #matchDrivers(): Promise<void> {
    for (const [controllerId, driver] of this.#drivers) {
      if (this.lists.has(controllerId)) continue
      driver.stop()
      this.#drivers.delete(controllerId)
    }
    for (const { controllerId, driver } of this.#store.assignments) {
      const list = this.lists.get(controllerId)
      if (!list || this.#drivers.has(controllerId)) continue
      this.#drivers.set(controllerId, this.#makeDriver(driver, list))
      await this.#load(controllerId)
    }
  }

  #makeDriver(name: Assignment['driver'], list: AccessList): Driver {
    const doorkeeper = new Doorkeeper(list, this.zones)
    const pinKey = (): Buffer => Buffer.from(this.settings.values.pinKey ?? '', 'base64')
    return DRIVER_MAKERS[name]({
      judge: (door, presented) => doorkeeper.judge(door, presented, this.clock.now().getTime(), pinKey()),
      isOnHoldOpen: (door) => isOnHoldOpen(door, this.clock.now().getTime(), list.timetable),
      report: (event) => this.#report(list.controllerId, event),
      doorsChanged: () => this.emit('doorsChanged', list.controllerId),
    })
  }

  async #load(controllerId: string): Promise<void> {
    const list = this.lists.get(controllerId)
    if (list) await this.#drivers.get(controllerId)?.load(list)
  }

  async #report(controllerId: string, event: Verdict['event']): Promise<void> {
    await this.journal
      .append({ ...event, controllerId, at: event.at ?? this.clock.now().toISOString() })
      .catch((err: unknown) => this.log.error({ err }, 'An event could not be written to the journal'))
    if (event.passage) await this.#presence.idle()
  }
}
