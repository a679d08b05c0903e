import { sql } from 'drizzle-orm'
import { loadCamerasAt } from '#modules/cameras/index.ts'
import { loadOrders } from '#modules/firmware/index.ts'
import type { ClientWork, Db } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { Gate, Gatherer } from '#system/gathering.ts'
import { devicesWithSecrets } from '../enrolment.ts'
import { saveNews } from '../health/save-health.ts'
import { attachControllers } from './attach.ts'
import { saveConfirmations, saveDoorStates, saveWarnings } from './confirmations.ts'
import { openWithSecrets } from './handshake.ts'
import { readFewChanges } from './list-updates.ts'
import { endConnections, readStandings } from './presence.ts'
import { readZoneBacklogs } from './zone-backlogs.ts'

const AGENTS_IN_BATCH = 250
/** Each may bring thousands of people's presence. */
const AGENTS_IN_ZONE_BATCH = 50
/** Under PostgreSQL's one second, so that in a deadlock it is the batch that gives way, and not a user's edit. */
const GIVE_WAY = sql`set local lock_timeout = '500ms'`

type Ask<Item, Answer> = (item: Item) => Promise<Answer>
type AskWithin<Item, Answer> = (clientId: string, item: Item) => Promise<Answer>

/**
 * What agents' connections ask of the database. Those that ask at the same time share a statement, and each kind of
 * work has its own few connections of the pool. So a crowd of agents holds up neither users nor revocations.
 */
export class SharedWork {
  /** For what is too large to share. */
  readonly events = new Gate(3)
  readonly backlogs = new Gate(2)
  /** For handshakes and reports. */
  readonly routine = new Gate(2)
  readonly #reads = new Gate(2)
  readonly #confirmations = new Gate(3)
  readonly #platform: Platform

  readonly findDevice = this.#reading(devicesWithSecrets)
  readonly readStanding = this.#reading(readStandings)
  readonly readFewChanges = this.#reading(readFewChanges)
  readonly readZones = this.#reading(readZoneBacklogs, AGENTS_IN_ZONE_BATCH)
  readonly readCameras = this.#reading(loadCamerasAt)
  readonly readOrders = this.#reading(loadOrders)
  readonly open = this.#writing(openWithSecrets)
  readonly attach = this.#writing(attachControllers)
  readonly confirm = this.#saving(saveConfirmations, this.#confirmations)
  readonly saveDoorStates = this.#saving(saveDoorStates)
  readonly saveWarnings = this.#saving(saveWarnings)
  readonly saveNews = this.#saving(saveNews)
  readonly end = this.#saving(endConnections)

  constructor(platform: Platform) {
    this.#platform = platform
  }

  #reading<Item, Answer>(
    read: (db: Db, items: Item[]) => Promise<Answer[]>,
    mostInBatch = AGENTS_IN_BATCH,
  ): Ask<Item, Answer> {
    const gatherer = new Gatherer<Item, Answer>(this.#reads, mostInBatch, (items) =>
      this.#platform.transactions.readAcrossClients('agent-link', (db) => read(db, items)),
    )
    return (item) => gatherer.ask(item)
  }

  /** A batch is of one client, and is confined to it. */
  #writing<Item, Answer>(
    write: (work: ClientWork, items: Item[]) => Promise<Answer[]>,
    gate = this.routine,
  ): AskWithin<Item, Answer> {
    const gatherer = new Gatherer<Item, Answer>(gate, AGENTS_IN_BATCH, (items, clientId) =>
      this.#platform.transactions.asSystem(clientId, async (work) => {
        if (items.length > 1) await work.db.execute(GIVE_WAY)
        return write(work, items)
      }),
    )
    return (clientId, item) => gatherer.ask(item, clientId)
  }

  #saving<Item>(
    save: (work: ClientWork, items: Item[]) => Promise<void>,
    gate?: Gate,
  ): AskWithin<Item, void> {
    return this.#writing<Item, undefined>((work, items) => save(work, items).then(() => []), gate)
  }
}
