import { isNull, sql } from 'drizzle-orm'
import type { OpenWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { job } from '#platform/jobs/job.ts'
import type { Platform } from '#platform/platform.ts'
import { type Expiring, isInStretch, type Stretch } from '#platform/records/expiring.ts'
import { retention } from '#schema/retention.ts'
import { auditRetention, isInGrace, lockSettings, readSettings, saveSettings } from './settings.ts'
import { allExpiring, cutOffOf, LONG_AGO } from './stretches.ts'

const ROWS_IN_CHUNK = 2000

interface Chunk {
  count: number
  /** Where the next one can begin, and so pass over what the index still holds of those deleted. */
  reached: string
}

async function deleteOldest({ db }: OpenWork, { table, at }: Expiring, stretch: Stretch): Promise<Chunk> {
  const isIn = isInStretch(at, stretch)
  // A row of another partition can have the same ctid, and then goes a little early in the purge.
  const { rows } = await db.execute<{ count: number; reached: string | null }>(sql`
    with chunk as materialized (
      select ctid as place, (${at})::timestamptz as at from ${table} where ${isIn} order by ${at} limit ${ROWS_IN_CHUNK}
    ), gone as (
      delete from ${table}
      where ctid = any(array(select place from chunk)) and ${isIn} and ${at} <= (select max(at) from chunk) returning 1
    )
    select (select count(*)::int from gone) as count, (select max(at) from chunk) as reached`)
  const { count, reached } = only(rows)
  return { count, reached: reached ? new Date(reached).toISOString() : stretch.from }
}

/** It reads the settings afresh, so a hold or a longer period stops a purge that has begun. */
async function purgeChunk(
  work: OpenWork,
  expiring: Expiring,
  stretch: Omit<Stretch, 'before'>,
  startedAt: string,
): Promise<Chunk> {
  const { clientId, from } = stretch
  const settings = await lockSettings({ db: work.db, clientId })
  const before = cutOffOf(settings, expiring.kind, startedAt)
  if (!before || settings.heldAt || isInGrace(settings, work.now)) return { count: 0, reached: from }

  const chunk = expiring.purge
    ? { count: await expiring.purge(work, { ...stretch, before }), reached: from }
    : await deleteOldest(work, expiring, { ...stretch, before })
  if (chunk.count === 0 || !expiring.what) return chunk

  const { lastPurgeAt, lastPurgeCount, eventsPurgedBefore } = settings
  const isFurther = expiring.kind === 'events' && before > (eventsPurgedBefore ?? LONG_AGO)
  await saveSettings(work, {
    ...settings,
    eventsPurgedBefore: isFurther ? before : eventsPurgedBefore,
    lastPurgeAt: startedAt,
    lastPurgeCount: chunk.count + (lastPurgeAt === startedAt ? (lastPurgeCount ?? 0) : 0),
  })
  return chunk
}

async function purgeClient(platform: Platform, clientId: string): Promise<void> {
  const { transactions, clock } = platform
  const startedAt = clock.now().toISOString()
  const deleted: Record<string, number> = {}
  for (const expiring of allExpiring(platform)) {
    for (let from = LONG_AGO; ; ) {
      await transactions.giveWay()
      const stretch = { clientId, from }
      const { count, reached } = await transactions.acrossClients('history', (work) =>
        purgeChunk(work, expiring, stretch, startedAt),
      )
      if (count === 0) break
      if (expiring.what) deleted[expiring.what] = count + (deleted[expiring.what] ?? 0)
      from = reached
    }
  }
  if (Object.keys(deleted).length === 0) return
  await transactions.asSystem(clientId, async (work) => {
    auditRetention(work, await readSettings(work), 'purge', { after: deleted })
  })
}

export const purgeHistory = job({
  name: 'purge-history',
  cron: '41 2 * * *',
  async run(platform) {
    const clients = await platform.transactions.readAcrossClients('history', (db) =>
      db.select({ clientId: retention.clientId }).from(retention).where(isNull(retention.heldAt)),
    )
    for (const { clientId } of clients) await purgeClient(platform, clientId)
  },
})
