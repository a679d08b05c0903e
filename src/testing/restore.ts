import { cpSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { readConfig } from '#platform/config.ts'
import { openDatabase } from '#platform/database/open-database.ts'
import { createLog } from '#platform/log.ts'
import { restoration } from '#schema/recovery.ts'
import type { RunningServer } from '#server/start-server.ts'
import { LocalAgent } from './agents.ts'
import { clock } from './clock.ts'
import { dropDatabase, freshDatabase, scratchFolder } from './databases.ts'
import { startTestServer } from './server.ts'

type Settings = Awaited<ReturnType<typeof freshDatabase>>

const nameOf = ({ DATABASE_URL }: Settings): string => new URL(DATABASE_URL).pathname.slice(1)

/** Neither may be in use. */
async function copyDatabase(from: Settings, to: Settings): Promise<void> {
  if (!from.DATABASE_URL) {
    rmSync(join(to.LINTEL_DATA, 'database'), { recursive: true, force: true })
    return cpSync(join(from.LINTEL_DATA, 'database'), join(to.LINTEL_DATA, 'database'), { recursive: true })
  }
  const [source, target] = [nameOf(from), nameOf(to)]
  const admin = new pg.Client(process.env.LINTEL_TEST_DATABASE_URL)
  await admin.connect()
  try {
    await dropDatabase(admin, target)
    await admin.query(`create database ${target} template ${source}`)
  } finally {
    await admin.end()
  }
}

/**
 * A server that can be put back to an earlier point, with agents that are not. It copies the stopped database, which is
 * quicker than a backup, and adds the row that `lintel restore` does. Each restart changes its address.
 */
export class TimeMachine {
  server: RunningServer
  readonly #settings: Settings & Record<string, string>
  readonly #agents = new Set<LocalAgent>()
  #backup: Settings | undefined

  private constructor(server: RunningServer, settings: Settings & Record<string, string>) {
    this.server = server
    this.#settings = settings
  }

  static async start(more: Record<string, string> = {}): Promise<TimeMachine> {
    const settings = { ...more, ...(await freshDatabase()) }
    return new TimeMachine(await startTestServer(settings), settings)
  }

  /** It runs until the server next stops. */
  async startAgent(folder: string, code?: string): Promise<LocalAgent> {
    const local = await LocalAgent.start(this.server.url, code, { folder })
    this.#agents.add(local)
    return local
  }

  /** The row goes in first, so that it is in the copy, and is then taken out of the original. */
  async backUp(): Promise<void> {
    const at = clock.now().toISOString()
    await this.server.platform.transactions.acrossClients('test', ({ db }) =>
      db.insert(restoration).values({ backupTakenAt: at, restoredAt: at }),
    )
    await this.stop()
    const backup = this.#settings.DATABASE_URL
      ? await freshDatabase()
      : { LINTEL_DATA: scratchFolder(), DATABASE_URL: '' }
    await copyDatabase(this.#settings, backup)
    this.#backup = backup
    await this.#forgetRestore()
    await this.#start()
  }

  async restore(): Promise<void> {
    if (!this.#backup) throw new Error('Back it up first')
    await this.stop()
    await copyDatabase(this.#backup, this.#settings)
    // An operator copies these into the new data folder.
    const hosted = join(this.#settings.LINTEL_DATA, 'hosted-agents')
    cpSync(hosted, `${hosted}.copy`, { recursive: true })
    rmSync(hosted, { recursive: true })
    renameSync(`${hosted}.copy`, hosted)
    await this.#start()
  }

  async restart(): Promise<void> {
    await this.stop()
    await this.#start()
  }

  async stop(): Promise<void> {
    for (const local of this.#agents) await local.stop()
    this.#agents.clear()
    await this.server.stop()
  }

  async #forgetRestore(): Promise<void> {
    const log = createLog('error')
    const database = await openDatabase(readConfig(this.#settings), log, console.error)
    await database.query('delete from restoration').finally(() => database.close())
  }

  async #start(): Promise<void> {
    this.server = await startTestServer(this.#settings)
  }
}
