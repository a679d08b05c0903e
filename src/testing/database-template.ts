import { hash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Database } from '#platform/database/database.ts'
import { withEmbeddedDatabase } from '#platform/database/embedded/open-embedded.ts'
import { migrate, readMigrations } from '#platform/database/migrate.ts'
import { packageFolder } from '#platform/paths.ts'

/** The job queues are made too, as they are most of the work of a first start. */
async function fill(database: Database): Promise<void> {
  await migrate(database)
  // Only now, as most callers find the template made and need none of the server.
  const { createQueues } = await import('./job-queues.ts')
  await createQueues(database)
}

/** The folder of a migrated embedded database. Copying it is several times quicker than making one. */
export async function databaseTemplate(): Promise<string> {
  const digest = hash('sha256', String(readMigrations().map((it) => it.hash)))
  const template = join(packageFolder, '.cache', `template-${digest.slice(0, 16)}`)
  if (existsSync(template)) return template

  mkdirSync(join(packageFolder, '.cache'), { recursive: true })
  const dataFolder = mkdtempSync(`${template}-`)
  try {
    await withEmbeddedDatabase(dataFolder, fill)
    if (!existsSync(template)) renameSync(join(dataFolder, 'database'), template)
  } finally {
    rmSync(dataFolder, { recursive: true, force: true })
  }
  return template
}
