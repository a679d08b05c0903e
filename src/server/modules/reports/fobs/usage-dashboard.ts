import { sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { BUSIEST_FOBS, USUAL_DAYS, type usageDashboardApi } from '#contracts/fob-reports.ts'
import { addDays } from '#domain/time/days.ts'
import { localDateTimeAt } from '#domain/time/time-zones.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { resolvePeriod } from '../period.ts'
import type { Reader } from '../report.ts'
import { findWarnings } from '../warnings/find-warnings.ts'
import { withFobs } from './describe.ts'
import { monthCounter, readsDuring, readsOnDays } from './read-counts.ts'
import { bringUpToDate, countFobs, isReadAt, searchFobs } from './search.ts'

type Count = { fobId: string; reads: number }

/** The average is of the whole days before the 24 hours began, so that a surge does not raise its own yardstick. */
export async function readUsageDashboard(
  reader: Reader,
  { siteId }: ParsedInputOf<typeof usageDashboardApi>,
): Promise<OutputOf<typeof usageDashboardApi>> {
  const { from, to, timeZone, fobCount } = await reader.transaction(async (work) => ({
    ...(await resolvePeriod(work, {}, { fallback: 'last-24-hours', maxDays: 1, siteId })),
    fobCount: await countFobs(work),
  }))
  await bringUpToDate(reader, monthCounter)
  const counts = await searchFobs<Count & { name: string }>(
    reader,
    fobCount,
    (isInSlice) => sql`
      select fob_id as "fobId", name, reads
      from (${readsDuring({ from, to }, sql`${isInSlice(sql`fob_id`)} and ${isReadAt(siteId)}`)}) counted join fob using (fob_id)
      order by reads desc, name collate "C" limit ${BUSIEST_FOBS}`,
  )
  const busiest = counts
    .toSorted((a, b) => b.reads - a.reads || (a.name < b.name ? -1 : 1))
    .slice(0, BUSIEST_FOBS)

  const began = localDateTimeAt(from, timeZone)
  const usualDays = { first: addDays(began, -USUAL_DAYS), last: addDays(began, -1) }
  const isCounted = sql`${isAnyOf(
    sql`fob_id`,
    busiest.map((it) => it.fobId),
  )} and ${isReadAt(siteId)}`
  return reader.transaction(async (work) => {
    const { rows } = await work.db.execute<Count>(
      sql`select fob_id as "fobId", reads from (${readsOnDays(usualDays, isCounted)}) counted`,
    )
    const usual = new Map(rows.map((it) => [it.fobId, it.reads]))
    return {
      datums: (await withFobs(work, busiest)).map(([{ reads }, fob]) => ({
        ...fob,
        reads,
        dailyAverage: Math.round((100 * (usual.get(fob.fobId) ?? 0)) / USUAL_DAYS) / 100,
      })),
      from,
      to,
      warnings: await findWarnings(work, { from: usualDays.first, to, siteId }),
    }
  })
}
