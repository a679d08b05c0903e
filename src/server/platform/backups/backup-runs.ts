import { MINUTE_MS } from '#platform/clock.ts'
import type { Database } from '#platform/database/database.ts'
import type { Platform } from '#platform/platform.ts'
import { Chore } from '#system/turns.ts'

type Books = Pick<Platform, 'clock' | 'log'> & { database: Database }

const BEAT_MS = MINUTE_MS / 2
const SILENCE_MS = 10 * MINUTE_MS
const RETRY_MS = 30 * MINUTE_MS

/** Returns the run's id; or nothing, if the slot has had its backup, is having it, or failed too lately to try again. */
export async function beginRun(
  { database, clock }: Books,
  location: string,
  slot?: Date,
): Promise<string | undefined> {
  const now = clock.now()
  const ago = (ms: number): Date => new Date(now.getTime() - ms)
  return database.inTransaction(async (connection) => {
    await connection.query(`select pg_advisory_xact_lock(hashtext('lintel backup runs'))`)
    await connection.query(
      `update backup_run set finished_at = alive_at, failure = 'The process that was taking it stopped.'
         where finished_at is null and alive_at < $1`,
      [ago(SILENCE_MS)],
    )
    const { rows } = await connection.query<{ id: string }>(
      `insert into backup_run (started_at, alive_at, location, slot)
         select $1, $1, $2, $3::timestamptz where $3::timestamptz is null or not exists (
         select from backup_run
         where (slot is not null and finished_at is null) or (slot = $3 and (byte_count is not null or finished_at > $4)))
         returning backup_run_id as id`,
      [now, location, slot, ago(RETRY_MS)],
    )
    return rows[0]?.id
  })
}

/** Tells other instances that the run's process is still there. Returns the way to stop. */
export function keepAlive({ database, clock, log }: Books, runId: string): () => Promise<void> {
  const beat = new Chore(
    async () => {
      await database.query('update backup_run set alive_at = $2 where backup_run_id = $1', [
        runId,
        clock.now(),
      ])
    },
    (err) => log.warn({ err }, 'Could not note that a backup is still running'),
  )
  const timer = setInterval(() => beat.request(), BEAT_MS)
  return () => {
    clearInterval(timer)
    return beat.stop()
  }
}

export async function finishRun(
  { database, clock }: Books,
  runId: string,
  { byteCount, failure }: { byteCount?: number; failure: string | undefined },
): Promise<void> {
  await database.query(
    'update backup_run set finished_at = $2, byte_count = $3, failure = $4 where backup_run_id = $1',
    [runId, clock.now(), byteCount, failure],
  )
}
