import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm'
import { Agent } from '#agent/agent.ts'
import { Link } from '#agent/link/link.ts'
import { MemoryWire, type Wire } from '#agent/link/wire.ts'
import type { AgentLog } from '#agent/surroundings.ts'
import type { Platform } from '#platform/platform.ts'
import { controllerState } from '#schema/fleet.ts'
import { controller } from '#schema/hardware.ts'
import { Lane } from '#system/turns.ts'
import { claimCommand, saveOutcome } from '../commands/commands.ts'
import type { Device } from '../link/connection.ts'
import type { Switchboard } from '../link/switchboard.ts'

type Wanted = Device & { linkCut: boolean }

interface Hosted {
  clientId: string
  agent: Agent
  link?: Link | undefined
}

/** Runs an agent for each virtual controller that has no comm device, while this instance holds the lease. */
export class Host {
  readonly #platform: Platform
  readonly #switchboard: Switchboard
  readonly #folder: string
  /** By controller. */
  readonly #hosted = new Map<string, Hosted>()
  readonly #changes = new Lane()
  #holdsLease = false

  constructor(platform: Platform, switchboard: Switchboard, folder: string) {
    this.#platform = platform
    this.#switchboard = switchboard
    this.#folder = folder
  }

  setLease(holdsLease: boolean): Promise<void> {
    return this.#changes.run(async () => {
      if (holdsLease === this.#holdsLease) return
      this.#holdsLease = holdsLease
      if (holdsLease) return this.#match()
      await Promise.all([...this.#hosted.keys()].map((deviceId) => this.#stop(deviceId)))
    })
  }

  /** Starts, stops, cuts or restores agents, as the tables say: one device's, or else all. */
  review(deviceId?: string): Promise<void> {
    return this.#changes.run(() => (this.#holdsLease ? this.#match(deviceId) : undefined))
  }

  /** For an agent whose link is cut. Its event waits in the journal. */
  handOver(deviceId: string, commandId: string): Promise<void> {
    return this.#changes.run(async () => {
      const hosted = this.#hosted.get(deviceId)
      if (!hosted) return
      const command = await this.#platform.transactions.asSystem(hosted.clientId, (work) =>
        claimCommand(work, commandId),
      )
      if (!command) return
      const outcome = await hosted.agent.obey(command)
      await this.#platform.transactions.asSystem(hosted.clientId, (work) =>
        saveOutcome(work, commandId, outcome),
      )
    })
  }

  async #match(only?: string): Promise<void> {
    const wanted = await this.#readWanted(only ? eq(controller.controllerId, only) : undefined)
    const wantedIds = new Set(wanted.map((it) => it.deviceId))
    for (const deviceId of only ? [only] : [...this.#hosted.keys()]) {
      if (wantedIds.has(deviceId) || !this.#hosted.has(deviceId)) continue
      await this.#stop(deviceId)
      await rm(join(this.#folder, deviceId), { recursive: true, force: true })
    }
    for (const device of wanted) {
      await this.#run(device).catch((err: unknown) =>
        this.#logFor(device).error({ err }, 'A hosted agent did not start'),
      )
    }
  }

  #readWanted(condition: SQL | undefined): Promise<Wanted[]> {
    return this.#platform.transactions.readAcrossClients('agent-link', (db) =>
      db
        .select({
          deviceId: controller.controllerId,
          clientId: controller.clientId,
          siteId: controller.siteId,
          linkCut: sql<boolean>`coalesce(${controllerState.linkCut}, false)`,
        })
        .from(controller)
        .leftJoin(controllerState, eq(controllerState.controllerId, controller.controllerId))
        .where(and(isNull(controller.commDeviceId), eq(controller.driver, 'virtual'), condition)),
    )
  }

  async #run({ linkCut, ...device }: Wanted): Promise<void> {
    const hosted = this.#hosted.get(device.deviceId) ?? (await this.#open(device))
    if (linkCut || hosted.clientId !== device.clientId) {
      await hosted.link?.stop()
      hosted.link = undefined
      hosted.clientId = device.clientId
    }
    if (!linkCut) hosted.link ??= new Link(hosted.agent, { dial: () => this.#dial(device) })
  }

  async #open(device: Device): Promise<Hosted> {
    const folder = join(this.#folder, device.deviceId)
    const agent = await Agent.open({ folder, clock: this.#platform.clock, log: this.#logFor(device) })
    const hosted = { clientId: device.clientId, agent }
    this.#hosted.set(device.deviceId, hosted)
    return hosted
  }

  async #stop(deviceId: string): Promise<void> {
    const hosted = this.#hosted.get(deviceId)
    this.#hosted.delete(deviceId)
    await hosted?.link?.stop()
    await hosted?.agent.close()
  }

  #dial(device: Device): Wire {
    const wire = new MemoryWire()
    this.#switchboard.acceptHosted(wire.other, device)
    return wire
  }

  #logFor({ deviceId }: Device): AgentLog {
    const log = this.#platform.log.child({ controllerId: deviceId })
    return { info: (message) => log.debug(message), error: (details, message) => log.error(details, message) }
  }
}
