import { createHash, randomBytes } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import pg from 'pg'
import { openEmbeddedDatabase } from '#platform/database/embedded/open-embedded.ts'
import { migrate, readMigrations } from '#platform/database/migrate.ts'
import { packageFolder } from '#platform/paths.ts'

/** With this set, tests make their databases on that PostgreSQL server instead of embedding them. */
const testServerUrl = (): string | undefined => process.env.LINTEL_TEST_DATABASE_URL

export type DatabaseKind = 'embedded' | 'server'

function runFolder(): string {
  const folder = process.env.LINTEL_TEST_FOLDER
  if (!folder) throw new Error('Call prepareDatabases first')
  return folder
}

const runPrefix = (): string => `${basename(runFolder()).toLowerCase().replaceAll('-', '_')}_`

async function onServer<T>(url: string, run: (admin: pg.Client) => Promise<T>): Promise<T> {
  const admin = new pg.Client(url)
  await admin.connect()
  return run(admin).finally(() => admin.end())
}

/** Copying a migrated database is several times quicker than making one. */
async function makeTemplate(): Promise<string> {
  const hash = createHash('sha256')
    .update(
      readMigrations()
        .map((it) => it.hash)
        .join(),
    )
    .digest('hex')
  const template = join(packageFolder, '.cache', `database-${hash.slice(0, 16)}`)
  if (existsSync(template)) return template

  mkdirSync(join(packageFolder, '.cache'), { recursive: true })
  const dataFolder = mkdtempSync(`${template}-`)
  try {
    const database = await openEmbeddedDatabase({ dataFolder, onFatal: console.error })
    await migrate(database).finally(() => database.close())
    if (!existsSync(template)) renameSync(join(dataFolder, 'database'), template)
  } finally {
    rmSync(dataFolder, { recursive: true, force: true })
  }
  return template
}

/** Call once for a run. Returns the way to remove every folder and database that the run made. */
export async function prepareDatabases(): Promise<() => Promise<void>> {
  process.env.LINTEL_TEST_FOLDER = mkdtempSync(join(tmpdir(), 'lintel-test-'))
  const serverUrl = testServerUrl()
  if (!serverUrl) await makeTemplate()
  return async () => {
    rmSync(runFolder(), { recursive: true, force: true, maxRetries: 5 })
    if (!serverUrl) return
    await onServer(serverUrl, async (admin) => {
      const made = await admin.query<{ name: string }>(
        'select datname as name from pg_database where starts_with(datname, $1)',
        [runPrefix()],
      )
      for (const { name } of made.rows) {
        // Only a superuser may force autovacuum off, which a plain drop asks to leave.
        await admin
          .query(`drop database ${name} with (force)`)
          .catch(() => admin.query(`drop database ${name}`))
      }
    })
  }
}

export function scratchFolder(): string {
  return mkdtempSync(join(runFolder(), 'scratch-'))
}

/** The environment variables for a server with a new, empty database of its own. */
export async function freshDatabase(
  kind: DatabaseKind = testServerUrl() ? 'server' : 'embedded',
): Promise<{ LINTEL_DATA: string; DATABASE_URL: string }> {
  const folder = scratchFolder()
  if (kind === 'embedded') {
    cpSync(await makeTemplate(), join(folder, 'database'), { recursive: true })
    return { LINTEL_DATA: folder, DATABASE_URL: '' }
  }
  const serverUrl = testServerUrl()
  if (!serverUrl) throw new Error('Set LINTEL_TEST_DATABASE_URL to use a PostgreSQL server')
  const name = runPrefix() + randomBytes(4).toString('hex')
  await onServer(serverUrl, (admin) => admin.query(`create database ${name}`))
  const url = new URL(serverUrl)
  url.pathname = name
  return { LINTEL_DATA: folder, DATABASE_URL: url.href }
}
