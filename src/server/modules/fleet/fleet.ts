import { camerasChanged, momentPassed, pictureWanted } from '#modules/cameras/index.ts'
import { firmwareOrdered } from '#modules/firmware/index.ts'
import { presenceChanged } from '#modules/zones/index.ts'
import type { Platform } from '#platform/platform.ts'
import { Chore } from '#system/turns.ts'
import { Compiler } from './compiler/compiler.ts'
import { SAVE_HEARTBEATS_MS } from './health/heartbeats.ts'
import { Host } from './hosting/host.ts'
import {
  beat,
  claimInstance,
  findLinksToCheck,
  HEARTBEAT_MS,
  type Instance,
  LEASE_MS,
  retire,
} from './hosting/instance.ts'
import { Switchboard } from './link/switchboard.ts'
import { accessMarked, commandIssued, connectionChanged, deviceChanged, listsCompiled } from './signals.ts'

/** Signals are only hints, so the tables are looked at this often in any case. */
const CATCH_UP_MS = 60_000

/** Everything that one server instance runs between a write and a door. */
export class Fleet {
  readonly switchboard: Switchboard
  readonly #platform: Platform
  readonly #instance: Instance
  readonly #compiler: Compiler
  readonly #host: Host
  readonly #onError = (err: unknown): void => this.#platform.log.error({ err }, 'Tending the fleet failed')
  readonly #heartbeat = new Chore(() => this.#beat(), this.#onError)
  readonly #catchingUp = new Chore(() => this.#catchUp(), this.#onError)
  readonly #savingHeartbeats = new Chore(() => this.switchboard.heartbeats.save(), this.#onError)
  readonly #undo: (() => void)[] = []
  #renewedAtMs = 0

  private constructor(platform: Platform, instance: Instance) {
    this.#platform = platform
    this.#instance = instance
    this.#compiler = new Compiler(platform)
    this.switchboard = new Switchboard(platform, instance.instanceId)
    this.#host = new Host(platform, this.switchboard, instance.folder)
  }

  static async start(platform: Platform): Promise<Fleet> {
    const fleet = new Fleet(platform, await claimInstance(platform))
    fleet.#listen()
    fleet.#repeat(fleet.#heartbeat, HEARTBEAT_MS)
    fleet.#repeat(fleet.#catchingUp, CATCH_UP_MS)
    fleet.#repeat(fleet.#savingHeartbeats, SAVE_HEARTBEATS_MS)
    await fleet.#heartbeat.idle()
    return fleet
  }

  async stop(): Promise<void> {
    for (const undo of this.#undo) undo()
    await Promise.all([this.#heartbeat.stop(), this.#catchingUp.stop(), this.#compiler.stop()])
    this.#savingHeartbeats.request()
    await this.#savingHeartbeats.idle()
    await this.#host.setLease(false)
    await this.switchboard.closeAll()
    const { instanceId, release } = this.#instance
    await this.#platform.transactions
      .acrossClients('agent-link', (work) => retire(work, instanceId))
      .finally(release)
  }

  #listen(): void {
    const { signals } = this.#platform
    const { switchboard } = this
    this.#undo.push(
      signals.on(accessMarked, (clientId) => this.#compiler.wake(clientId)),
      signals.on(listsCompiled, (deviceId) => {
        const session = switchboard.sessionOf(deviceId)
        session?.lists.wake()
        // The device that an order is for may have been deleted, or moved.
        if (session?.firmware.hasOrders) session.firmware.wake()
      }),
      signals.on(firmwareOrdered, (deviceId) => switchboard.sessionOf(deviceId)?.firmware.wake()),
      signals.on(presenceChanged, (siteId) => {
        for (const session of switchboard.sessionsAt(siteId)) session.zones.wake()
      }),
      signals.on(camerasChanged, (siteId) => {
        for (const session of switchboard.sessionsAt(siteId)) session.cameras.review()
      }),
      signals.on(pictureWanted, (it) => void switchboard.sessionOf(it.deviceId)?.cameras.askForPicture(it)),
      signals.on(momentPassed, (it) => switchboard.sessionOf(it.deviceId)?.cameras.askForStill(it.moment)),
      signals.on(deviceChanged, (deviceId) => {
        switchboard.sessionOf(deviceId)?.review()
        this.#host.review(deviceId).catch(this.#onError)
      }),
      signals.on(connectionChanged, ({ deviceId, generation }) => {
        const session = switchboard.sessionOf(deviceId)
        if (session?.connection.generation !== generation) session?.review()
      }),
      signals.on(commandIssued, ({ deviceId, commandId, bypassesLink }) => {
        if (bypassesLink) this.#host.handOver(deviceId, commandId).catch(this.#onError)
        else switchboard.sessionOf(deviceId)?.deliver(commandId)
      }),
      signals.onResumed(() => {
        this.#catchingUp.request()
        switchboard.reviewAll()
      }),
    )
  }

  #repeat(chore: Chore, everyMs: number): void {
    const timer = setInterval(() => chore.request(), everyMs).unref()
    this.#undo.push(() => clearInterval(timer))
    chore.request()
  }

  async #beat(): Promise<void> {
    const { instanceId } = this.#instance
    const { isHost, links } = await this.#platform.transactions
      .acrossClients('agent-link', async (work) => ({
        ...(await beat(work, instanceId, this.#platform.vitals.report())),
        links: await findLinksToCheck(work, instanceId),
      }))
      .catch((error: unknown) => {
        const hasLapsed = this.#platform.clock.now().getTime() - this.#renewedAtMs > LEASE_MS
        if (hasLapsed && !this.#platform.signals.areHeard) this.#standDown().catch(this.#onError)
        throw error
      })
    this.#renewedAtMs = this.#platform.clock.now().getTime()
    // What a crash left open, or what could not be closed while the database was out of reach.
    const stale = links.filter((it) => it.instanceId !== instanceId || !this.switchboard.holds(it.deviceId))
    await Promise.all(stale.map((link) => this.switchboard.shared.end(link.clientId, link)))
    await this.#host.setLease(isHost)
  }

  /** Out of reach of the database it hears of no revocation, so its agents are better off calling another instance. */
  async #standDown(): Promise<void> {
    await Promise.all([this.switchboard.closeAll(), this.#host.setLease(false)])
  }

  async #catchUp(): Promise<void> {
    await this.#compiler.catchUp()
    await this.#host.review()
    await this.switchboard.reviewOverdue()
  }
}
