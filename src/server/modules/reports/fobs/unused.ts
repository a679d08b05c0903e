import { sql } from 'drizzle-orm'
import { unusedReportApi } from '#contracts/fob-reports.ts'
import { counted, inBands } from '#domain/reports/wording.ts'
import { amountOf } from '#domain/words.ts'
import { validityStateAt } from '#modules/credentials/index.ts'
import { lastReadKeeper } from '#modules/events/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { FOB_COLUMNS, loadReads, READ_COLUMNS, type Sighted, withFobs } from './describe.ts'
import { column, type Found, fobReport, sortName } from './fob-report.ts'
import { asMs, latestReads } from './latest-reads.ts'
import { belongsAt, bringUpToDate, FOBS, FOBS_ZONE, isActivated, isAskedFor, searchFobs } from './search.ts'

type Unused = Found & Sighted

const BANDS = [
  ['Under 30 days', 30],
  ['30 to 89 days', 90],
  ['90 to 179 days', 180],
  ['180 to 364 days', 365],
  ['A year or more', Number.POSITIVE_INFINITY],
] as const

export const unusedReport = fobReport(unusedReportApi, {
  async find(reader, query, { now, fobCount }) {
    const { days, use, siteId } = query
    const since = addMs(now, -days * DAY_MS)
    await bringUpToDate(reader, lastReadKeeper)
    const isOfUse = { never: sql`latest.at is null`, quiet: sql`latest.at < ${since}` }
    // The quiet ones are found first, so that the costlier conditions are put to them alone.
    const found = await searchFobs<Unused>(
      reader,
      fobCount,
      (isInSlice) => sql`
        with quiet as materialized (
          select fob_id, latest.at from fob left join ${latestReads(isInSlice, siteId)} using (fob_id)
          where ${isInSlice(sql`fob.fob_id`)} and status in ('live', 'suspicious')
            and (${use ? isOfUse[use] : sql`${isOfUse.never} or ${isOfUse.quiet}`})
        )
        select found.* from quiet, lateral (
          select fob.fob_id as "fobId", ${sortName(query)} as name, ${asMs(sql`quiet.at`)} as "readAtMs" from ${FOBS}
          where fob.fob_id = quiet.fob_id and ${validityStateAt(now, FOBS_ZONE)} = 'current'
            and ${isActivated()} and ${belongsAt(siteId)} and ${isAskedFor(query)} offset 0
        ) found`,
    )

    const daysSince = (ms: number): number => Math.floor((Date.parse(now) - ms) / DAY_MS)
    const quietDays = found.flatMap(({ readAtMs }) => (readAtMs === null ? [] : daysSince(readAtMs)))
    const [never, quiet] = [found.length - quietDays.length, quietDays.length]
    const length = amountOf(days, 'day')
    const neverUsed = `${counted(never, 'active fob has', 'active fobs have')} never been used`
    const headlines = {
      never: never > 0 ? neverUsed : 'Every active fob has been used',
      quiet: `${counted(quiet, 'active fob has', 'active fobs have')} gone quiet for ${length}`,
      both:
        found.length > 0
          ? `${counted(found.length, 'active fob has', 'active fobs have')} not been read for ${length}: ${never.toLocaleString('en-GB')} never used and ${quiet.toLocaleString('en-GB')} gone quiet`
          : `No active fob has gone unused for ${length}`,
    }
    const bars = [
      ...(use ? [] : [{ label: 'Never used', value: never }]),
      ...inBands(
        quietDays,
        BANDS.filter(([, below]) => below > days),
      ),
    ]
    const lists = {
      never: 'that have never been read',
      quiet: `last read over ${length} ago`,
      both: `with no read for ${length}`,
    }
    return {
      found,
      rank: (it: Unused) => it.readAtMs ?? 0,
      totals: {
        headline: headlines[use ?? 'both'],
        chart: use === 'never' ? null : { title: 'Fobs by time since their last read', bars },
        never,
        quiet,
      },
      facts: [['Lists', `Active fobs ${lists[use ?? 'both']}`]],
      span: { from: since, to: now },
      async describe(work, some: Unused[]) {
        const reads = await loadReads(work, some, siteId)
        return (await withFobs(work, some)).map(([{ readAtMs }, fob]) => ({
          ...fob,
          use: readAtMs === null ? ('never' as const) : ('quiet' as const),
          daysUnused: readAtMs === null ? null : daysSince(readAtMs),
          lastRead: reads.get(fob.fobId) ?? null,
        }))
      },
    }
  },
  columns: [
    ...FOB_COLUMNS,
    column('Use', 10, (it) => (it.use === 'never' ? 'Never used' : 'Gone quiet')),
    ...READ_COLUMNS,
    column('Days unused', 8, (it) => it.daysUnused),
  ],
})
