import type { CameraLink } from '#modules/cameras/index.ts'
import {
  type Batch,
  type Handover,
  Intake,
  loadHandovers,
  storeWithEarlierOwners,
} from '#modules/events/index.ts'
import { notePassages } from '#modules/zones/index.ts'
import { type ClientWork, SYSTEM } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import type { Connection } from './connection.ts'
import { isCurrent } from './presence.ts'

/** Takes in one connection's events, a batch at a time. */
export class EventReceiver {
  readonly #platform: Platform
  readonly #connection: Connection
  readonly #cameras: CameraLink
  readonly #intake = new Intake()
  /** Read once, as a transfer ends the connection. */
  #handovers: Handover[] | undefined

  constructor(platform: Platform, connection: Connection, cameras: CameraLink) {
    this.#platform = platform
    this.#connection = connection
    this.#cameras = cameras
  }

  async receive(batch: Batch): Promise<{ hasWrongClock: boolean }> {
    const { transactions } = this.#platform
    const { clientId, siteId } = this.#connection
    this.#handovers ??= await transactions.readAcrossClients('agent-link', (db) => loadHandovers(db, siteId))
    const handovers = this.#handovers
    if (handovers.length === 0)
      return this.#platform.transactions.asSystem(clientId, (work) => this.#store(work, batch))
    return transactions.acrossClients('agent-link', async (work) => {
      const taken = await work.withinClient(clientId, SYSTEM, (inside) => this.#store(inside, batch))
      await storeWithEarlierOwners(work, clientId, taken.earlier, handovers)
      return taken
    })
  }

  async #store(work: ClientWork, batch: Batch): ReturnType<Intake['ingest']> {
    const taken = await this.#intake.ingest(work, batch, this.#handovers)
    // After a transfer its client has no such controllers, and to acknowledge their events would be to lose them.
    if (taken.arrivals.length === 0 && !(await isCurrent(work, this.#connection)))
      throw new Error('Events came by a connection that had ended')
    await notePassages(work, batch.siteId, taken.arrivals)
    this.#cameras.passOn(work, taken.own)
    return taken
  }
}
