import * as z from 'zod'
import { download, endpoint } from './core/endpoint.ts'
import { flag, id, instant, text } from './core/fields.ts'
import { feed } from './core/hub.ts'
import { MAX_PAGE_SIZE, pageOf } from './core/lists.ts'
import { problem } from './core/problems.ts'
import type { Permission } from './permissions.ts'

// What every import shares.

export const IMPORT_MAX_MEGABYTES = 20
export const ROW_ACTIONS = ['create', 'update', 'unchanged', 'error'] as const
export type RowAction = (typeof ROW_ACTIONS)[number]

export const LEGACY_ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1251', 'macintosh'] as const

/** The options that say where the table is, what its columns hold, and what to do with bad rows. */
export function tableOptions<Field extends string>(oneField: z.ZodType<Field, Field>) {
  const field = oneField.nullable()
  return z.strictObject({
    sheet: text.optional(),
    /** The row that holds the headings, or 0 if none does. */
    headerRow: z.int().min(0).optional(),
    /** A field or null for each column in order; or, by heading, corrections to what is guessed. */
    columns: z.union([z.array(field), z.record(z.string(), field)]).optional(),
    /** For a text file that is not Unicode. */
    encoding: z.enum(LEGACY_ENCODINGS).optional(),
    skipErrors: z.boolean().optional(),
  })
}
export type TableOptions<Field extends string = string> = z.infer<ReturnType<typeof tableOptions<Field>>>

export const importLayout = z.object({
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
  encoding: z.string().nullable(),
  headerRow: z.int(),
  /** The top of the sheet as it stands, for choosing the row of headings. */
  topRows: z.array(z.object({ row: z.int(), cells: z.array(z.string()) })),
  columns: z.array(
    z.object({
      letter: z.string(),
      heading: z.string(),
      field: z.string().nullable(),
      samples: z.array(z.string()),
    }),
  ),
  /** Columns that hold something and are not imported, by heading or else by letter. */
  unusedColumns: z.array(z.string()),
})
export type ImportLayout = z.infer<typeof importLayout>

export const rowCounts = z.record(z.enum(ROW_ACTIONS), z.int())
export type RowCounts = z.infer<typeof rowCounts>

/** How many of each thing an import makes or changes: `people`, `fobs`. */
const tally = z.record(z.string(), z.int())
export const importSummary = z.object({ rows: rowCounts, created: tally, updated: tally })
export type ImportSummary = z.infer<typeof importSummary>

export const importRow = z.object({
  row: z.int(),
  action: z.enum(ROW_ACTIONS),
  errors: z.array(problem),
  /** What will change in a record that exists, and what is left alone on purpose. */
  notes: z.array(z.string()),
})
export type ImportRow = z.infer<typeof importRow>

export const importQuery = z.object({
  dryRun: flag.default(false),
  /** In a dry run, reply 200 with the questions and the layout, where it would otherwise be 422. */
  ask: flag.default(false),
  /** Chosen by the caller, to follow the import's progress. It can be used once. */
  importId: id.optional(),
  /** These narrow the rows in the reply, and never what is imported. Without them all are given. */
  action: z.enum(ROW_ACTIONS).optional(),
  page: z.coerce.number<number>().int().min(1).default(1),
  per_page: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).optional(),
})
export type ImportQuery = z.infer<typeof importQuery>

export const importReport = z.object({
  /** Null for a dry run. */
  importId: id.nullable(),
  layout: importLayout,
  /** Each names the option that answers it, such as `options.columns`. */
  questions: z.array(problem),
  summary: importSummary,
})
export type ImportReport<Row extends ImportRow = ImportRow> = z.infer<typeof importReport> & { rows: Row[] }

const IMPORT_STAGES = ['reading', 'checking', 'saving'] as const
export const importProgress = z.object({ importId: id, stage: z.enum(IMPORT_STAGES), percent: z.int() })
export type ImportProgress = z.infer<typeof importProgress>

export const importRun = z.object({
  ...importProgress.shape,
  fileName: z.string(),
  state: z.enum(['running', 'done', 'failed']),
  summary: importSummary.nullable(),
  failure: z.string().nullable(),
  startedAt: instant,
})
export type ImportRun = z.infer<typeof importRun>

/** Heard only by the user who began the import. */
export const importProgressed = feed({
  topic: 'job-processor',
  name: 'ImportProgress',
  event: 'ImportProgress',
  access: 'user',
  payload: importProgress,
})

/** The endpoints that every import has. */
export function importApi<Report extends z.ZodType>({
  path,
  things,
  access,
  options,
  report,
}: {
  path: string
  things: string
  access: readonly Permission[]
  options: z.ZodType
  report: Report
}) {
  return {
    run: endpoint({
      method: 'POST',
      path,
      summary: `Import ${things} from a CSV, TSV or XLSX file`,
      access,
      upload: { maxMegabytes: IMPORT_MAX_MEGABYTES, options },
      input: importQuery,
      output: report,
    }),
    history: endpoint({
      method: 'GET',
      path,
      summary: `List your own latest imports of ${things}, with their progress`,
      access,
      input: z.object({ importId: id.optional() }),
      output: pageOf(importRun),
    }),
    template: endpoint({
      method: 'GET',
      path: `${path}/template`,
      summary: `Download an empty spreadsheet of ${things} to fill in`,
      access,
      input: z.object({ format: z.enum(['xlsx', 'csv']).default('xlsx') }),
      output: download,
    }),
  }
}
export type ImportApi = ReturnType<typeof importApi>
