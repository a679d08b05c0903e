import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { OperatorError } from '../errors.ts'
import { migrationsFolder } from '../paths.ts'
import type { Connection, Database } from './database.ts'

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
export function migrate(database: Database, migrations: Migration[] = readMigrations()): Promise<void> {
  return database.withConnection(async (connection) => {
    await connection.query('begin')
    try {
      await connection.query(`select pg_advisory_xact_lock(hashtext('lintel migrations'))`)
      const missing = migrations.slice(await countApplied(connection, migrations))
      for (const { name, hash, sql } of missing) {
        await connection.query(sql)
        await connection.query('insert into migration (name, hash) values ($1, $2)', [name, hash])
      }
      if (missing.length > 0) await connection.query('call apply_conventions()')
      await connection.query('commit')
    } catch (error) {
      await connection.query('rollback')
      throw error
    }
  })
}

async function countApplied(connection: Connection, migrations: Migration[]): Promise<number> {
  await connection.query('create table if not exists migration (name text primary key, hash text not null)')
  const { rows } = await connection.query<Omit<Migration, 'sql'>>('select * from migration order by name')
  const stranger = rows.find((applied, index) => applied.hash !== migrations[index]?.hash)
  if (stranger) {
    throw new OperatorError(
      `This database was made by a different version of Lintel: its migration ${stranger.name} is not one of ours. ` +
        'Nothing was changed. Start the version that made it, or a later one.',
    )
  }
  return rows.length
}
