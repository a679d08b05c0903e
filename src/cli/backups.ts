import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { amountOf } from '#domain/words.ts'
import { backupCommand } from '#platform/backups/backup-command.ts'
import { explain } from '#platform/backups/explain.ts'
import { moveToPostgres } from '#platform/backups/move-to-postgres.ts'
import { placeOfKey } from '#platform/backups/provenance.ts'
import { checkBackup, restoreBackup, type Target } from '#platform/backups/restore.ts'
import { backupName, takeBackup } from '#platform/backups/take-backup.ts'
import { systemClock as clock } from '#platform/clock.ts'
import { OperatorError } from '#platform/errors.ts'
import { openFileStore } from '#platform/files/open-file-store.ts'
import { createLog } from '#platform/log.ts'
import { configFrom, type InstallationFlags, withExistingDatabase } from './open-installation.ts'
import { fail } from './shutdown.ts'

/** The first Ctrl+C lets the work clear up after itself, and a second ends it at once. */
async function runCommand(
  flags: InstallationFlags,
  ifFailed: string,
  run: (target: Target) => Promise<string[]>,
): Promise<void> {
  const interruption = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort())
  try {
    const target = { config: configFrom(flags), clock, log: createLog('error'), signal: interruption.signal }
    console.log((await run(target)).join('\n'))
  } catch (error) {
    fail(`${ifFailed} ${explain(error)}`)
  }
}

function pathOfBackup(given: string): string {
  const isFolder = given.endsWith('/') || statSync(given, { throwIfNoEntry: false })?.isDirectory()
  return resolve(isFolder ? join(given, backupName(clock.now())) : given)
}

export function backUp(given: string | undefined, flags: InstallationFlags): Promise<void> {
  return runCommand(flags, 'No backup was made.', async (target) => {
    const { config, signal } = target
    const path = pathOfBackup(given ?? `${config.backups.folder}/`)
    const byServer = config.databaseUrl
      ? undefined
      : await backupCommand.ask(config.dataFolder, { path }, signal)
    const {
      rowCount,
      fileCount,
      byteCount,
      placeOfKey: keyPlace,
      shortfall,
    } = byServer ??
    (await withExistingDatabase(config, async (database) =>
      takeBackup({ ...target, database, files: await openFileStore(config), isServing: false }, path),
    ))
    if (shortfall) {
      console.error(shortfall)
      process.exitCode = 2
    }
    return [
      `Backed up ${amountOf(rowCount, 'row')} and ${amountOf(fileCount, 'file')} to ${path} (${(byteCount / 1e6).toFixed(1)} MB).`,
      `The encryption key is not in the backup, which cannot be restored without it. It is in ${keyPlace}.`,
      'Keep a copy of the key off this machine, and apart from your backups.',
    ]
  })
}

export function restore(given: string, flags: InstallationFlags & { check?: boolean }): Promise<void> {
  const path = resolve(given)
  return runCommand(flags, 'Nothing was restored.', async (target) => {
    if (flags.check) {
      const { takenAt } = await checkBackup(path, target)
      return [`The backup of ${takenAt} is whole, and this release and this key can restore it.`]
    }
    const { takenAt, isDemo } = await restoreBackup(path, target)
    return [
      `Restored the backup of ${takenAt}. Start Lintel${isDemo ? ' with --demo' : ''} on the same data.`,
      'Everyone must sign in again. Doors keep the lists that they have, and outgoing work is held,',
      'until your staff have been through /system/restore.',
    ]
  })
}

export function move(flags: InstallationFlags): Promise<void> {
  return runCommand(flags, 'Nothing was moved.', async (target) => {
    const { config } = target
    if (!config.databaseUrl) {
      throw new OperatorError('Name an empty PostgreSQL database, with --database-url or DATABASE_URL.')
    }
    const { rowCount, destination, placeOfFiles } = await withExistingDatabase(
      { ...config, databaseUrl: undefined },
      (embedded) => moveToPostgres(embedded, target),
    )
    return [
      `Moved ${amountOf(rowCount, 'row')} to ${destination}. Start Lintel with that DATABASE_URL from now on.`,
      `Every instance needs the files in ${placeOfFiles}, and the key in ${placeOfKey(config)}.`,
      `Lintel will no longer open ${join(config.dataFolder, 'database')}. Delete it once you have a new backup.`,
    ]
  })
}
