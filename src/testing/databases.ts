import { randomBytes } from 'node:crypto'
import { cpSync, existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import pg from 'pg'
import { databaseTemplate } from './database-template.ts'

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

/** Only a superuser may force autovacuum off, which a plain drop asks to leave. */
export async function dropDatabase(admin: pg.Client, name: string): Promise<void> {
  await admin.query(`drop database ${name} with (force)`).catch(() => admin.query(`drop database ${name}`))
}

const MEMORY_FOLDER = '/dev/shm'
const BYTES_WANTED = 4e9

/** In memory if there is room, where a commit waits for no disk. A benchmark must not use it. */
export function quickestFolder(): string {
  if (!existsSync(MEMORY_FOLDER)) return tmpdir()
  const { bavail, bsize } = statfsSync(MEMORY_FOLDER)
  return bavail * bsize > BYTES_WANTED ? MEMORY_FOLDER : tmpdir()
}

/** Call once for a run. Returns the way to remove every folder and database that the run made. */
export async function prepareDatabases(parent = tmpdir()): Promise<() => Promise<void>> {
  process.env.LINTEL_TEST_FOLDER = mkdtempSync(join(parent, 'lintel-test-'))
  const serverUrl = testServerUrl()
  if (!serverUrl) await databaseTemplate()
  return async () => {
    rmSync(runFolder(), { recursive: true, force: true, maxRetries: 5 })
    if (!serverUrl) return
    await onServer(serverUrl, async (admin) => {
      const made = await admin.query<{ name: string }>(
        'select datname as name from pg_database where starts_with(datname, $1)',
        [runPrefix()],
      )
      for (const { name } of made.rows) await dropDatabase(admin, name)
    })
  }
}

export function scratchFolder(): string {
  return mkdtempSync(join(runFolder(), 'scratch-'))
}

const disposable = new Set<string>()

export function keepForTheRun({ LINTEL_DATA }: { LINTEL_DATA: string }): void {
  disposable.delete(LINTEL_DATA)
}

/** Removes the embedded databases that this process has made, as a whole run's would fill gigabytes. */
export function discardDatabases(): void {
  for (const folder of disposable) rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  disposable.clear()
}

/** The environment variables for a server with a new, empty database of its own. */
export async function freshDatabase(
  kind: DatabaseKind = testServerUrl() ? 'server' : 'embedded',
): Promise<{ LINTEL_DATA: string; DATABASE_URL: string }> {
  const folder = scratchFolder()
  if (kind === 'embedded') {
    cpSync(await databaseTemplate(), join(folder, 'database'), { recursive: true })
    disposable.add(folder)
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
