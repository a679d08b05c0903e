import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { systemClock } from '#platform/clock.ts'
import { type Config, readConfig } from '#platform/config.ts'
import type { Database } from '#platform/database/database.ts'
import { readMigrations } from '#platform/database/migrate.ts'
import { withDatabase } from '#platform/database/open-database.ts'
import { Transactions } from '#platform/database/transactions.ts'
import { OperatorError } from '#platform/errors.ts'
import { checkInstallation } from '#platform/installation.ts'
import { Jobs } from '#platform/jobs/jobs.ts'
import { createLog } from '#platform/log.ts'
import { loadSecrets } from '#platform/secrets.ts'
import { lockFolder } from '#system/folder-lock.ts'
import { warnOfStraySettings } from './stray-settings.ts'

export interface InstallationFlags {
  data?: string
  databaseUrl?: string
  demo?: boolean
}

const log = createLog('error')

export function configFrom(flags: InstallationFlags): Config {
  const { env } = process
  warnOfStraySettings()
  return readConfig({
    ...env,
    LINTEL_DATA: flags.data ?? env.LINTEL_DATA,
    DATABASE_URL: flags.databaseUrl ?? env.DATABASE_URL,
    LINTEL_DEMO: flags.demo ? 'true' : env.LINTEL_DEMO,
  })
}

/** A mistyped folder must not become a new installation. */
function checkFolder({ dataFolder, databaseUrl, secretKey }: Config): void {
  if (!databaseUrl) {
    if (!existsSync(join(dataFolder, 'database'))) {
      throw new OperatorError(`There is no Lintel database in ${dataFolder}. Use --data or --database-url.`)
    }
    const unlock = lockFolder(dataFolder)
    if (!unlock) {
      throw new OperatorError(
        `Lintel is running on ${dataFolder}, and its embedded database takes one process at a time. ` +
          'Stop it, run this command, and start it again.',
      )
    }
    unlock()
  }
  if (!secretKey && !existsSync(join(dataFolder, 'secret.key'))) {
    throw new OperatorError(`There is no secret.key in ${dataFolder}. Use --data, or set LINTEL_SECRET_KEY.`)
  }
}

/** Migrating is left to the server, as an older one may be running on the same database. */
async function checkVersion(database: Database): Promise<void> {
  const isLintels =
    (await database.query(`select from pg_tables where tablename = 'migration'`)).rows.length > 0
  if (!isLintels) throw new OperatorError('Lintel has never run on this database.')

  const { rows } = await database.query<{ hash: string }>('select hash from migration order by name')
  const hashesOf = (migrations: { hash: string }[]): string => migrations.map(({ hash }) => hash).join()
  if (hashesOf(rows) !== hashesOf(readMigrations())) {
    throw new OperatorError('This database was last used by a different version of Lintel. Run that one.')
  }
}

/** Lends an existing database to a command, as it stands. */
export function withExistingDatabase<T>(config: Config, use: (database: Database) => Promise<T>): Promise<T> {
  checkFolder(config)
  return withDatabase(config, log, use)
}

/** Lends an existing installation's data to a command. It starts no job, agent or listener. */
export function withInstallation<T>(
  config: Config,
  run: (transactions: Transactions) => Promise<T>,
): Promise<T> {
  return withExistingDatabase(config, async (database) => {
    await checkVersion(database)
    const jobs = new Jobs(database, log, false)
    const transactions = new Transactions({
      database,
      clock: systemClock,
      secrets: loadSecrets(config),
      jobs,
      log,
    })
    await transactions.acrossClients('start-up', (work) => checkInstallation(work, config))
    return run(transactions)
  })
}
