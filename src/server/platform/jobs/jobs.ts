import PgBoss from 'pg-boss'
import type { Connection, Database } from '../database/database.ts'
import type { Log } from '../log.ts'
import type { Platform } from '../platform.ts'
import type { Job, QueuedJob } from './job.ts'

const RETRIES = { retryLimit: 5, retryDelay: 5, retryBackoff: true }
/** A job queued here wakes its worker at once. Polling finds retries, and other instances' leavings. */
const POLL_SECONDS = 10

/** The job queue. Jobs are rows, so they commit with the write that asked for them. */
export class Jobs {
  readonly #boss: PgBoss
  readonly #log: Log
  readonly #isAutomatic: boolean
  readonly #workerIds = new Map<string, string>()
  readonly #runners = new Map<string, (payload: object) => Promise<void>>()

  /** Unless `isAutomatic`, nothing runs until `runQueued` is called. */
  constructor(database: Database, log: Log, isAutomatic: boolean) {
    this.#log = log
    this.#isAutomatic = isAutomatic
    this.#boss = new PgBoss({
      db: { executeSql: (text, values) => database.query(text, values) },
      supervise: isAutomatic,
      schedule: isAutomatic,
    })
    this.#boss.on('error', (err) => log.error({ err }, 'The job queue failed'))
  }

  async start(platform: Platform, jobs: readonly Job[]): Promise<void> {
    await this.#boss.start()
    for (const job of jobs) {
      const { name, cron } = job
      const run = (payload: object): Promise<void> =>
        job.run(platform, payload).catch((err: unknown) => {
          this.#log.error({ err, job: name }, 'A job failed')
          // The queue stores what is thrown, and a query's error would quote its parameters.
          throw new Error('The job failed; the log has the cause')
        })
      this.#runners.set(name, run)
      await this.#boss.createQueue(name, { name, ...RETRIES })
      if (!this.#isAutomatic) continue

      if (cron) await this.#boss.schedule(name, cron)
      const options = { pollingIntervalSeconds: POLL_SECONDS }
      const workerId = await this.#boss.work<object>(name, options, async (batch) => {
        for (const { data } of batch) await run(data)
        // Otherwise a backlog would drain at one job each poll.
        this.#boss.notifyWorker(workerId)
      })
      this.#workerIds.set(name, workerId)
    }
  }

  async insert(connection: Connection, jobs: readonly QueuedJob[]): Promise<void> {
    const db: PgBoss.Db = { executeSql: (text, values) => connection.query(text, values) }
    for (const { name, data, startAfter } of jobs) {
      if (!this.#runners.has(name)) throw new Error(`No manifest lists the job ${name}`)
      await this.#boss.send(name, data, { db, ...(startAfter && { startAfter }) })
    }
  }

  wake(jobs: readonly QueuedJob[]): void {
    for (const { name } of jobs) {
      const workerId = this.#workerIds.get(name)
      if (workerId) this.#boss.notifyWorker(workerId)
    }
  }

  /** Runs every job that is due, and those that they queue, and fails if one does. */
  async runQueued(): Promise<void> {
    let ranAny = false
    for (const [name, run] of this.#runners) {
      for (const { id, data } of await this.#boss.fetch<object>(name, { batchSize: 100 })) {
        await run(data)
        await this.#boss.complete(name, id)
        ranAny = true
      }
    }
    if (ranAny) await this.runQueued()
  }

  stop(): Promise<void> {
    return this.#boss.stop({ graceful: true, wait: true, timeout: 10_000 })
  }
}
