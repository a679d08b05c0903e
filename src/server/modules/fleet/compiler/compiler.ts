import type { ClientWork } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { accessMark } from '#schema/access-lists.ts'
import { controller } from '#schema/hardware.ts'
import { ChoresByKey } from '#system/turns.ts'
import { announceControllers } from '../signals.ts'
import { compileChunk } from './compile-chunk.ts'

/** On the embedded database, this is how long a request may have to wait for the compiler. */
const CHUNK_MS = 100
const RETRY_MS = 2000
const FEWEST_IDS = 100
const MOST_IDS = 5000

/** Turns marks into access lists, a chunk at a time. */
export class Compiler {
  readonly #platform: Platform
  readonly #chores: ChoresByKey
  /** By client, while it has a backlog: how many ids fit into a chunk. */
  readonly #chunkSizes = new Map<string, number>()

  constructor(platform: Platform) {
    this.#platform = platform
    this.#chores = new ChoresByKey(
      (clientId) => this.#compile(clientId),
      (err, clientId) => {
        platform.log.error({ err, clientId }, 'Access lists could not be compiled')
        setTimeout(() => this.wake(clientId), RETRY_MS).unref()
      },
    )
  }

  wake(clientId: string): void {
    this.#chores.request(clientId)
  }

  /** Finds marks whose signal was missed. */
  async catchUp(): Promise<void> {
    const waiting = await this.#platform.transactions.readAcrossClients('scheduled-job', (db) =>
      db.selectDistinct({ clientId: accessMark.clientId }).from(accessMark),
    )
    for (const { clientId } of waiting) this.wake(clientId)
  }

  stop(): Promise<void> {
    return this.#chores.stop()
  }

  #compile(clientId: string): Promise<boolean> {
    return this.#platform.transactions.asSystem(clientId, async (work) => {
      const size = this.#chunkSizes.get(clientId) ?? FEWEST_IDS
      const startedAt = performance.now()
      const { fobCount, hasMore } = await compileChunk(work, size)
      if (hasMore) this.#resize(clientId, size, fobCount, performance.now() - startedAt)
      else if (this.#chunkSizes.delete(clientId)) await announceBacklogCleared(work)
      return hasMore
    })
  }

  #resize(clientId: string, size: number, fobCount: number, tookMs: number): void {
    if (fobCount < size / 2) return
    const fitting = Math.floor((fobCount * CHUNK_MS) / tookMs)
    this.#chunkSizes.set(clientId, Math.max(FEWEST_IDS, Math.min(fitting, 2 * size, MOST_IDS)))
  }
}

/** While there were marks every controller showed as behind, even those that none of them concerned. */
async function announceBacklogCleared(work: ClientWork): Promise<void> {
  const { controllerId, siteId } = controller
  announceControllers(work, await work.db.select({ controllerId, siteId }).from(controller))
}
