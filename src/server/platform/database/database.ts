import { AsyncLocalStorage } from 'node:async_hooks'
import { EventEmitter } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type pg from 'pg'

export type Connection = pg.PoolClient

/** The one NOTIFY channel. Signals are told apart by the name inside their payload. */
export const CHANNEL = 'lintel'

const LONGEST_WAY_GIVEN_MS = 250

interface DatabaseEvents {
  notification: [payload: string]
  /** Listening has resumed after a lost connection; whatever was sent meanwhile is gone. */
  resumed: []
}

/** A pool of connections to either database. Modules reach it only through transactions. */
export class Database extends EventEmitter<DatabaseEvents> {
  readonly kind: 'embedded' | 'server'
  /** False from the loss of the connection that hears signals until it is back. */
  isListening = true
  /** How many migrations this release has, once it has seen them applied. */
  migrationCount: number | undefined
  /** Waits until no other instance is starting, and returns the way to let the next one start. */
  readonly awaitTurnToStart: () => Promise<() => Promise<void>>
  readonly #pool: pg.Pool
  readonly #release: () => Promise<void>
  readonly #holding = new AsyncLocalStorage<{ held: boolean }>()

  constructor(
    kind: Database['kind'],
    pool: pg.Pool,
    release: () => Promise<void>,
    awaitTurnToStart: Database['awaitTurnToStart'] = async () => async () => {},
  ) {
    super()
    // Each event consumer listens for `resumed`, and so do the hub, the fleet and the screens.
    this.setMaxListeners(50)
    this.kind = kind
    this.awaitTurnToStart = awaitTurnToStart
    this.#pool = pool
    this.#release = release
  }

  get poolUse(): { size: number; busy: number; waiting: number } {
    const { options, totalCount, idleCount, waitingCount } = this.#pool
    return { size: options.max, busy: totalCount - idleCount, waiting: waitingCount }
  }

  async withConnection<T>(use: (connection: Connection) => Promise<T>): Promise<T> {
    // The embedded database has one connection and would wait for ever. A server would hide the
    // same fault until its pool ran dry, so both refuse.
    if (this.#holding.getStore()?.held) throw new Error('The pool was used inside a transaction')

    const connection = await this.#pool.connect()
    const holding = { held: true }
    try {
      return await this.#holding.run(holding, use, connection)
    } finally {
      holding.held = false
      connection.release()
    }
  }

  /** One statement as the owner, outside any transaction: for migrations, jobs and upkeep. */
  query<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<pg.QueryResult<Row>> {
    return this.withConnection((connection) => connection.query<Row>(text, values))
  }

  /** Several statements as the owner, all or nothing: for migrations and backups. */
  inTransaction<T>(run: (connection: Connection) => Promise<T>): Promise<T> {
    return this.withConnection(async (connection) => {
      try {
        await connection.query('begin')
        const result = await run(connection)
        await connection.query('commit')
        return result
      } catch (error) {
        await connection.query('rollback').catch(() => {})
        throw error
      }
    })
  }

  /** Waits, for a while at most, until nobody is using the embedded database's one connection. */
  async giveWay(): Promise<void> {
    const deadline = performance.now() + LONGEST_WAY_GIVEN_MS
    while (this.kind === 'embedded' && this.#pool.idleCount === 0 && performance.now() < deadline)
      await sleep(2)
  }

  async close(): Promise<void> {
    await this.#pool.end()
    await this.#release()
    // Until then, Node copies its store to every promise that the process makes.
    this.#holding.disable()
  }
}
