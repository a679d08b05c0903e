import type { Platform } from '#platform/platform.ts'
import { accessMark } from '#schema/access-lists.ts'
import { ChoresByKey } from '#system/turns.ts'
import { asSystem } from '../as-system.ts'
import { compileChunk } from './compile-chunk.ts'

/** On the embedded database, this is how long a request may have to wait for the compiler. */
const CHUNK_MS = 100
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
      (err, clientId) => platform.log.error({ err, clientId }, 'Access lists could not be compiled'),
    )
  }

  wake(clientId: string): void {
    this.#chores.request(clientId)
  }

  /** Finds marks whose signal was missed, or whose chunk failed. */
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
    return asSystem(this.#platform, clientId, async (work) => {
      const size = this.#chunkSizes.get(clientId) ?? FEWEST_IDS
      const startedAt = performance.now()
      const { fobCount, hasMore } = await compileChunk(work, size)
      const fitting = Math.floor((fobCount * CHUNK_MS) / (performance.now() - startedAt))

      if (!hasMore) this.#chunkSizes.delete(clientId)
      else if (fobCount >= size / 2)
        this.#chunkSizes.set(clientId, Math.max(FEWEST_IDS, Math.min(fitting, 2 * size, MOST_IDS)))
      return hasMore
    })
  }
}
