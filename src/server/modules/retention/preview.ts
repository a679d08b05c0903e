import { sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Expired, retentionApi } from '#contracts/retention.ts'
import { addMs } from '#platform/clock.ts'
import type { Db } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { type Expiring, isInStretch, type Stretch } from '#platform/records/expiring.ts'
import { periodsAfter, readSettings } from './settings.ts'
import { allExpiring, cutOffOf, LONG_AGO } from './stretches.ts'

const ROWS_IN_COUNT = 50_000

/** Counts up to an instant that is some way into a stretch, and says which. With none, it has counted it all. */
async function countSome(
  db: Db,
  { table, at }: Expiring,
  stretch: Stretch,
): Promise<{ count: number; through: string | null }> {
  const isIn = isInStretch(at, stretch)
  const { rows } = await db.execute<{ count: number; through: string | null }>(sql`
    with bound as (select (select ${at} from ${table} where ${isIn} order by 1 offset ${ROWS_IN_COUNT} limit 1) as through)
    select through, (select count(*)::int from ${table} where ${isIn} and ${at} <= coalesce(through, 'infinity')) as count
    from bound`)
  return only(rows)
}

export async function previewPurge(
  { platform, transaction }: WaitingContext,
  change: ParsedInputOf<typeof retentionApi.preview>,
): Promise<{ expired: Expired[] }> {
  const settings = await transaction(readSettings)
  const periods = periodsAfter(settings, change)
  const now = platform.clock.now().toISOString()

  const expired: Expired[] = []
  for (const expiring of allExpiring(platform)) {
    const { kind, what } = expiring
    const before = cutOffOf(periods, kind, now)
    if (!before || !what) continue
    let total = 0
    for (let from: string | null = LONG_AGO; from; ) {
      const stretch: Stretch = { clientId: settings.clientId, from, before }
      await platform.transactions.giveWay()
      const { count, through } = await transaction(({ db }) => countSome(db, expiring, stretch))
      total += count
      from = through && addMs(new Date(through).toISOString(), 1)
    }
    expired.push({ kind, what, before, count: total })
  }
  return { expired }
}
