import * as z from 'zod'
import { PERIODS } from '#domain/reports/periods.ts'
import { type Access, download, endpoint } from './core/endpoint.ts'
import { instant, localDate } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

/** By the last part of each one's address. */
export const REPORT_TITLES = {
  'expired-token': 'Expired fobs',
  'unused-token': 'Unused fobs',
  absconsion: 'Absconsion',
  'excessive-token-usage': 'Excessive usage',
  event: 'Events',
  'area-access': 'Area access',
  'last-event': 'Last event',
  'time-and-attendance': 'Time and attendance',
  'roll-call': 'Roll call',
} as const
export type ReportType = keyof typeof REPORT_TITLES
export const REPORT_TYPES = Object.keys(REPORT_TITLES) as [ReportType, ...ReportType[]]

/** The other two say who may open a door, and not who did. */
export const showsMovements = (type: ReportType): boolean =>
  type !== 'area-access' && type !== 'expired-token'

export const REPORT_FORMATS = ['pdf', 'xlsx', 'csv'] as const
export type ReportFormat = (typeof REPORT_FORMATS)[number]
export const MAX_PDF_ROWS = 5000

/** A reason why a report's rows may not be the whole truth. */
export const reportWarning = z.object({
  kind: z.enum(['offline', 'missing-events', 'wrong-clock', 'no-history']),
  message: z.string(),
})
export type ReportWarning = z.infer<typeof reportWarning>

/** Either a period by name, which moves on with the day that the report is run, or a first and a last day. */
export const periodFilters = {
  period: z.enum(PERIODS).optional(),
  from: localDate.optional(),
  to: localDate.optional(),
}

interface Definition<Filters, Row, Totals, Sort extends string, Rule> {
  type: ReportType
  summary: string
  access: Rule
  /** Each reads from text, as an address and a schedule both keep them. */
  filters: Filters
  sorts: readonly [Sort, ...Sort[]]
  /** Where that is not the first key, ascending. */
  defaultSort?: NoInfer<Sort | `-${Sort}`>
  row: Row
  /** Of all the rows, and not one page: what its chart and its headline figures show. */
  totals: Totals
}

/** A report's two endpoints: a page of it, and the whole of it as a file. */
export function reportApi<
  Filters extends z.ZodRawShape,
  Row extends z.ZodType,
  Totals extends z.ZodType,
  const Sort extends string,
  const Rule extends Exclude<Access, 'public' | 'device'>,
>({
  type,
  summary,
  access,
  filters,
  sorts,
  defaultSort,
  row,
  totals,
}: Definition<Filters, Row, Totals, Sort, Rule>) {
  const usual = listQuery(sorts)
  const paged = usual.extend({ sort: usual.shape.sort.unwrap().prefault((defaultSort ?? sorts[0]) as never) })
  return {
    type,
    list: endpoint({
      method: 'GET',
      path: `/report/${type}`,
      summary,
      access,
      input: paged.extend(filters),
      output: pageOf(row).extend({ totals, warnings: z.array(reportWarning), generatedAt: instant }),
    }),
    file: endpoint({
      method: 'GET',
      path: `/report/${type}/export`,
      summary: `Download what /report/${type} lists, as a PDF file or a spreadsheet`,
      access,
      input: paged
        .omit({ page: true, per_page: true })
        .extend({ format: z.enum(REPORT_FORMATS).default('csv') })
        .extend(filters),
      output: download,
      rateLimit: 30,
    }),
  }
}
