import { MINUTE_MS } from '#platform/clock.ts'
import type { Database } from '#platform/database/database.ts'
import type { Platform } from '#platform/platform.ts'
import { Chore, Lane } from '#system/turns.ts'
import { backupCommand } from './backup-command.ts'
import { backUpIfDue } from './schedule.ts'
import { removeWorkingCopy, takeBackup } from './take-backup.ts'

/** Answers `lintel backup`, and keeps to the schedule. Returns the way to stop, which interrupts a backup in hand. */
export async function startBackups(platform: Platform, database: Database): Promise<() => Promise<void>> {
  const { config, log } = platform
  const stopping = new AbortController()
  const source = { ...platform, database, isServing: true, signal: stopping.signal }
  const oneAtATime = new Lane()

  let stopListening: (() => Promise<void>) | void
  if (database.kind === 'embedded') {
    await removeWorkingCopy(config.dataFolder)
    stopListening = await backupCommand
      .listen(config.dataFolder, ({ path }, hungUp) =>
        oneAtATime.run(() =>
          takeBackup({ ...source, signal: AbortSignal.any([source.signal, hungUp]) }, path),
        ),
      )
      .catch((err: unknown) =>
        log.warn({ err }, '`lintel backup` will work only while this server is stopped'),
      )
  }

  const schedule = new Chore(
    () => oneAtATime.run(() => backUpIfDue(source)),
    (err) => log.error({ err }, 'A scheduled backup failed'),
  )
  const isScheduled = config.backups.times.length > 0
  const timer = isScheduled ? setInterval(() => schedule.request(), MINUTE_MS) : undefined
  if (isScheduled) schedule.request()

  return async () => {
    clearInterval(timer)
    stopping.abort()
    await stopListening?.()
    await schedule.stop()
    await oneAtATime.idle()
  }
}
