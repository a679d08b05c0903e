import { existsSync } from 'node:fs'
import { rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Database } from '#platform/database/database.ts'
import { refuseIfMoved } from '#platform/database/embedded/check-folder.ts'
import { withEmbeddedDatabase } from '#platform/database/embedded/open-embedded.ts'
import { checkApplied, type Migration, readMigrations } from '#platform/database/migrate.ts'
import { withDatabase } from '#platform/database/open-database.ts'
import { OperatorError } from '#platform/errors.ts'
import { openFileStore } from '#platform/files/open-file-store.ts'
import type { Platform } from '#platform/platform.ts'
import { lockFolder } from '#system/folder-lock.ts'
import { syncFolder } from '#system/sync-folder.ts'
import { addingFiles } from './added-files.ts'
import type { Entry, FilePart, Header } from './archive-format.ts'
import { loadDatabase } from './load-database.ts'
import { requireKey } from './provenance.ts'
import { readArchive } from './read-archive.ts'

export interface Target extends Pick<Platform, 'config' | 'clock' | 'log'> {
  signal: AbortSignal
}

interface CheckedBackup extends Header {
  takenAt: string
}

/** Reads it to its end, and throws unless it is whole, this release can take it, and the key is its own. */
export async function checkBackup(
  path: string,
  { config, signal }: Target,
  migrations: Migration[] = readMigrations(),
): Promise<CheckedBackup> {
  let header: Header | undefined
  let takenAt: string | undefined
  for await (const entry of readArchive(path)) {
    signal.throwIfAborted()
    if (entry.type === 'lintel-backup') header = entry
    if (entry.type === 'snapshot') takenAt = entry.takenAt
  }
  if (!header || !takenAt) throw new OperatorError(`${path} holds no database.`)
  checkApplied(header.migrations, migrations, `This backup (from Lintel ${header.release})`)
  requireKey(config, header, 'This backup')
  return { ...header, takenAt }
}

/** All or nothing, into a database that is empty. */
export async function restoreBackup(
  path: string,
  target: Target,
  migrations: Migration[] = readMigrations(),
): Promise<CheckedBackup> {
  const { config, clock, signal } = target
  const backup = await checkBackup(path, target, migrations)
  const { size } = await stat(path)

  await addingFiles(await openFileStore(config), (files) =>
    withNewDatabase(target, (database) =>
      loadDatabase(database, {
        migrations,
        appliedCount: backup.migrations.length,
        async fill(add) {
          const entries = readArchive(path)
          for await (const entry of entries) {
            signal.throwIfAborted()
            if (entry.type === 'file') await files.put(entry.fileId, bytesOfFile(entry, entries))
            else if (entry.type !== 'lintel-backup') await add(entry)
          }
        },
        async finish(connection) {
          signal.throwIfAborted()
          // A backup sees its own run unfinished, which would be taken for a crash.
          await connection.query(
            'update backup_run set finished_at = $2, byte_count = $3 where backup_run_id = $1',
            [backup.backupRunId, backup.takenAt, size],
          )
          await connection.query('insert into restoration (backup_taken_at, restored_at) values ($1, $2)', [
            backup.takenAt,
            clock.now(),
          ])
        },
      }),
    ),
  )
  return backup
}

async function* bytesOfFile(first: FilePart, following: AsyncIterator<Entry, void>): AsyncGenerator<Buffer> {
  for (let part: Entry | void = first; part?.type === 'file'; part = (await following.next()).value) {
    yield Buffer.from(part.base64, 'base64')
    if (part.isLast) return
  }
  throw new OperatorError(`The backup holds only part of the file ${first.fileId}.`)
}

/** An embedded one is made to one side, so that even a crash leaves nothing that could be served. */
async function withNewDatabase(
  { config, log }: Target,
  fill: (database: Database) => Promise<void>,
): Promise<void> {
  if (config.databaseUrl) return withDatabase(config, log, fill)

  const { dataFolder } = config
  const folder = join(dataFolder, 'database')
  const side = join(dataFolder, 'restore-in-progress')
  refuseIfMoved(dataFolder)
  if (existsSync(folder)) {
    throw new OperatorError(`${dataFolder} already holds a database. Restore into a new folder, with --data.`)
  }
  const unlock = lockFolder(dataFolder)
  if (!unlock) throw new OperatorError(`Another Lintel is using ${dataFolder}.`)
  try {
    await rm(side, { recursive: true, force: true })
    await withEmbeddedDatabase(side, fill)
    await rename(join(side, 'database'), folder)
    syncFolder(dataFolder)
  } finally {
    await rm(side, { recursive: true, force: true })
    unlock()
  }
}
