import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type pg from 'pg'
import { OperatorError } from '../errors.ts'
import { migrationsFolder } from '../paths.ts'
import type { Connection, Database } from './database.ts'

const LOCK = `hashtext('lintel migrations')`
/** The name of a connection that takes the schema to be its own release's. */
const TRUSTING = 'lintel'

export interface Migration {
  name: string
  hash: string
  sql: string
}

export function readMigrations(): Migration[] {
  const names = readdirSync(migrationsFolder).filter((name) => name.endsWith('.sql'))
  return names.toSorted().map((name) => {
    // A checkout on Windows may change the line endings, and must not change the hash.
    const sql = readFileSync(join(migrationsFolder, name), 'utf8').replaceAll('\r\n', '\n')
    return { name, sql, hash: createHash('sha256').update(sql).digest('hex') }
  })
}

/**
 * Applies what is missing, all or nothing. Drizzle's own migrator takes no lock, skips files with
 * older timestamps and compares no hashes, so it only writes the files.
 */
export async function migrate(database: Database, migrations: Migration[] = readMigrations()): Promise<void> {
  await database.inTransaction(async (connection) => {
    await lockMigrations(connection)
    await applyMigrations(connection, migrations, async () => {
      if (database.kind === 'server') await disconnectOthers(connection)
    })
  })
  database.migrationCount = migrations.length
}

/** Until the transaction ends. */
export async function lockMigrations(connection: Connection): Promise<void> {
  await connection.query(`select pg_advisory_xact_lock(${LOCK})`)
}

/** In the caller's transaction, which must have locked them. */
export async function applyMigrations(
  connection: Connection,
  migrations: Migration[],
  beforeAny?: () => Promise<void>,
): Promise<void> {
  const missing = migrations.slice(await countApplied(connection, migrations))
  if (missing.length === 0) return
  await beforeAny?.()
  for (const { name, hash, sql } of missing) {
    await connection.query(sql)
    await connection.query('insert into migration (name, hash) values ($1, $2)', [name, hash])
  }
  await connection.query('call apply_conventions()')
}

/**
 * No older release may write to a newer schema. Its transactions end here, and its new connections wait in
 * `isOvertaken` to learn whether the migration commits.
 */
async function disconnectOthers(connection: Connection): Promise<void> {
  await connection.query(
    `select pg_terminate_backend(pid) from pg_stat_activity
     where datname = current_database() and usename = session_user
       and application_name = $1 and pid <> pg_backend_pid()`,
    [TRUSTING],
  )
}

/** Asked on each new connection, before it is used: whether a newer release has migrated since this one started. */
export async function isOvertaken(
  client: pg.ClientBase,
  migrationCount: number | undefined,
): Promise<boolean> {
  await client.query(`set application_name = '${TRUSTING}'`)
  if (migrationCount === undefined) return false
  await client.query(`select pg_advisory_xact_lock_shared(${LOCK})`)
  const { rows } = await client.query('select from migration')
  return rows.length > migrationCount
}

async function countApplied(connection: Connection, migrations: Migration[]): Promise<number> {
  await connection.query('create table if not exists migration (name text primary key, hash text not null)')
  const { rows } = await connection.query<Omit<Migration, 'sql'>>('select * from migration order by name')
  checkApplied(rows, migrations, 'This database')
  return rows.length
}

/** Refuses data, in a database or a backup, whose migrations are not the first of ours. */
export function checkApplied(applied: Omit<Migration, 'sql'>[], ours: Migration[], subject: string): void {
  const stranger = applied.find(({ hash }, index) => hash !== ours[index]?.hash)
  if (!stranger) return
  const isNewer = applied.indexOf(stranger) === ours.length
  throw new OperatorError(
    `${subject} was made by a ${isNewer ? 'newer' : 'different'} version of Lintel: its migration ${stranger.name} ` +
      'is not one of ours. Nothing was changed. Use the version that made it, or a later one.',
  )
}
