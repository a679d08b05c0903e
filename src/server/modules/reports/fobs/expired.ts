import { sql } from 'drizzle-orm'
import { expiredReportApi } from '#contracts/fob-reports.ts'
import { counted, inBands } from '#domain/reports/wording.ts'
import { endMinute, formatLocalDate } from '#domain/time/validity.ts'
import { amountOf } from '#domain/words.ts'
import { FOB_COLUMNS, withFobs } from './describe.ts'
import { column, dateColumn, type Found, fobReport, sortName } from './fob-report.ts'
import { belongsAt, FOBS, FOBS_ZONE, isAskedFor, searchFobs } from './search.ts'

interface Ending extends Found {
  state: 'expired' | 'expiring'
  validTo: string
  isHoldersDate: boolean
  daysLeft: number
}

const BANDS = [
  ['Within 7 days', 8],
  ['8 to 30 days', 31],
  ['31 to 90 days', 91],
  ['Later', Number.POSITIVE_INFINITY],
] as const

/** So that a whole day comes after any time on it. */
const endOf = (table: string) => sql.raw(`rpad(${table}.valid_to, 16, 'T24:00') collate "C"`)

export const expiredReport = fobReport(expiredReportApi, {
  async find(reader, query, { now, fobCount }) {
    const { withinDays, state } = query
    const all = await searchFobs<Ending>(
      reader,
      fobCount,
      (isInSlice) => sql`
        select fob.fob_id as "fobId", ${sortName(query)} as name, ends as "validTo", is_holders as "isHoldersDate", days as "daysLeft",
          case validity_state(null, ends, ${now}, ${FOBS_ZONE}) when 'expired' then 'expired' else 'expiring' end as state
        from ${FOBS},
          lateral (select coalesce(${endOf('person')} < ${endOf('fob')}, fob.valid_to is null) as is_holders) whose,
          lateral (select case when is_holders then person.valid_to else fob.valid_to end as ends) ending,
          lateral (select left(ends, 10)::date - (${now}::timestamptz at time zone ${FOBS_ZONE})::date as days) remaining
        where ${isInSlice(sql`fob.fob_id`)} and days <= ${withinDays} and ${belongsAt(query.siteId)} and ${isAskedFor(query)}`,
    )
    const found = all.filter((it) => !state || it.state === state)
    const expiring = found.filter((it) => it.state === 'expiring')
    const expired = found.length - expiring.length
    const soon = withinDays === 0 ? 'later today' : `within ${amountOf(withinDays, 'day')}`
    const past = counted(expired, 'fob has expired', 'fobs have expired')
    const headlines = {
      expired: past,
      expiring: `${counted(expiring.length, 'fob', 'fobs')} will expire ${soon}`,
      both: `${past}, and ${expiring.length > 0 ? expiring.length.toLocaleString('en-GB') : 'none'} will expire ${soon}`,
    }
    const reached = BANDS.filter((_, index) => (BANDS[index - 1]?.[1] ?? 0) <= withinDays)
    const bars = [
      { label: 'Expired', value: expired },
      ...inBands(
        expiring.map((it) => it.daysLeft),
        reached,
      ),
    ]
    return {
      found,
      rank: (it: Ending) => endMinute(it.validTo),
      totals: {
        headline: headlines[state ?? 'both'],
        chart:
          state === 'expired'
            ? null
            : { title: 'Fobs by when they expire', bars: state ? bars.slice(1) : bars },
        expired,
        expiring: expiring.length,
      },
      facts: [
        [
          'Lists',
          {
            expired: 'Expired fobs',
            expiring: `Fobs that expire ${soon}`,
            both: `Fobs that have expired, or will ${soon}`,
          }[state ?? 'both'],
        ],
      ],
      span: { from: now, to: now },
      describe: async (work, some: Ending[]) =>
        (await withFobs(work, some)).map(([{ name: _name, ...ending }, fob]) => ({ ...ending, ...fob })),
    }
  },
  columns: [
    ...FOB_COLUMNS,
    column('State', 9, (it) => (it.state === 'expired' ? 'Expired' : 'Expiring')),
    dateColumn('End date', 14, (it) => formatLocalDate(it.validTo)),
    column('Whose date', 10, (it) => (it.isHoldersDate ? "The holder's" : "The fob's")),
    column('Days left', 8, (it) => it.daysLeft),
  ],
})
