import { type SQL, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Findings } from '#contracts/fob-reports.ts'
import { REPORT_TITLES } from '#contracts/reports.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { batchesOf } from '#platform/pacing.ts'
import type { Cell } from '#platform/spreadsheets/write-table.ts'
import { nameRecords } from '../facts.ts'
import { reportTimeZone } from '../period.ts'
import type { Reader, Report, ReportApi, ReportDocument } from '../report.ts'
import { findWarnings } from '../warnings/find-warnings.ts'
import { countFobs, type Whose } from './search.ts'

const ROWS_IN_CHUNK = 500

export interface Column<Row> {
  heading: string
  /** Its share of a printed page. With none it is only for spreadsheets. */
  width: number
  isDate?: boolean
  cell(this: void, row: Row): Cell
}

export function column<Row>(heading: string, width: number, cell: (row: Row) => Cell): Column<Row> {
  return { heading, width, cell }
}

export function dateColumn<Row>(heading: string, width: number, cell: (row: Row) => Cell): Column<Row> {
  return { heading, width, cell, isDate: true }
}

/** The least that must be known of every fob in a report, to count and order them. The rest is read a page at a time. */
export interface Found {
  fobId: string
  /** From `sortName`. */
  name: string
}

/** What is selected as `name`: the holder's if the report is sorted by that, and then the fob's. */
export function sortName({ sort }: { sort: string }): SQL {
  if (!sort.endsWith('personName')) return sql`fob.name`
  return sql`concat_ws(' ', coalesce(fold(person.surname || '  ' || person.first_name), '~'), fob.name)`
}

interface Setting {
  now: string
  fobCount: number
}

interface Finding<Each extends Found, Row, Totals> {
  found: Each[]
  /** The report's own order: that of its first sort key. */
  rank(this: void, each: Each): number
  totals: Totals
  facts: ReportDocument['facts']
  /** The events that it depends on. */
  span: { from: string; to: string }
  describe(this: void, work: ClientWork, some: Each[]): Promise<Row[]>
}

type Page<Api extends ReportApi> = OutputOf<Api['list']> & { datums: unknown[]; totals: Findings }
type Query<Api extends ReportApi> = Omit<ParsedInputOf<Api['file']>, 'format'>
type Paging = { page: number; per_page: number }

interface Definition<Api extends ReportApi, Each extends Found> {
  find(
    this: void,
    reader: Reader,
    query: Query<Api>,
    setting: Setting,
  ): Promise<Finding<Each, Page<Api>['datums'][number], Page<Api>['totals']>>
  columns: Column<Page<Api>['datums'][number]>[]
}

const compare = (a: string | number, b: string | number): number => Number(a > b) - Number(a < b)

/** "Nobody has been away" must not be read as everyone, where some were never looked at. */
function qualified(headline: string, { query }: Whose, { actor }: Reader): string {
  const limits = [query && 'match the search', actor.guest?.residents === 'hidden' && 'your own firm issued']
  const words = limits.filter(Boolean).join(' and ')
  return words ? `${headline}, among the fobs that ${words}` : headline
}

/** A report with a row for each of some fobs. Its page and its files come from one finding, so they cannot differ. */
export function fobReport<Api extends ReportApi, Each extends Found>(
  api: Api,
  { find, columns }: Definition<Api, Each>,
): Report<Api> {
  async function run(reader: Reader, query: Query<Api>) {
    const { sort, ...whose } = query as unknown as Whose & { sort: string }
    const { named, ...setting } = await reader.transaction(async (work) => ({
      named: await nameRecords(work, whose),
      now: work.now,
      fobCount: await countFobs(work),
    }))
    const { found, rank, facts, span, ...finding } = await find(reader, query, setting)
    const keyOf = sort.endsWith('Name') ? (each: Each) => each.name : rank
    const sign = sort.startsWith('-') ? -1 : 1
    found.sort(
      (a, b) => sign * compare(keyOf(a), keyOf(b)) || compare(a.name, b.name) || compare(a.fobId, b.fobId),
    )
    if (whose.query) named.push(['Search', whose.query])
    const coverage = { ...span, siteId: whose.siteId }
    const totals = { ...finding.totals, headline: qualified(finding.totals.headline, whose, reader) }
    return { ...finding, totals, found, coverage, facts: [...facts, ...named], now: setting.now }
  }

  return {
    api,
    async page(reader, query) {
      const { page, per_page } = query as Paging
      const { found, totals, describe, coverage, now } = await run(reader, query)
      const shown = found.slice((page - 1) * per_page, page * per_page)
      return reader.transaction(async (work) => ({
        datums: await describe(work, shown),
        totalCount: found.length,
        totals,
        warnings: await findWarnings(work, coverage),
        generatedAt: now,
      })) as Promise<OutputOf<Api['list']>>
    },
    async document(reader, query) {
      const { found, totals, describe, coverage, facts } = await run(reader, query)
      async function* rows(): AsyncIterable<Cell[][]> {
        for (const some of batchesOf(found, ROWS_IN_CHUNK)) {
          const described = await reader.transaction((work) => describe(work, some))
          yield described.map((row) => columns.map(({ cell }) => cell(row)))
        }
      }
      return reader.transaction(async (work) => ({
        title: REPORT_TITLES[api.type],
        facts,
        headline: totals.headline,
        chart: totals.chart ?? undefined,
        warnings: await findWarnings(work, coverage),
        timeZone: await reportTimeZone(work, coverage.siteId),
        columns: columns.map(({ heading, width, isDate }) => ({
          heading,
          isDate,
          ...(width > 0 && { width }),
        })),
        rowCount: found.length,
        rows: rows(),
      }))
    },
  }
}
