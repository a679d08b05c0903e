import * as z from 'zod'
import { FOB_STATUSES } from '#domain/access/rules.ts'
import { KEYCODE_FORMATS } from '#domain/identifiers/keycode-formats.ts'
import { DATE_ORDERS } from '#domain/time/written-dates.ts'
import { accessPreview } from './access-preview.ts'
import { download, endpoint } from './core/endpoint.ts'
import { flag, id, instant, text, validity } from './core/fields.ts'
import { feed } from './core/hub.ts'
import { MAX_PAGE_SIZE, pageOf } from './core/lists.ts'
import { problem } from './core/problems.ts'
import { customValues } from './custom-values.ts'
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

export const IMPORT_STAGES = ['reading', 'checking', 'saving'] as const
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

// People and their fobs.

export const PERSON_IMPORT_FIELDS = {
  firstName: 'First name',
  surname: 'Surname',
  fullName: 'Full name',
  title: 'Title',
  email: 'E-mail',
  mobile: 'Mobile',
  phone: 'Phone',
  company: 'Company',
  department: 'Department',
  site: 'Site',
  block: 'Block',
  area: 'Area',
  groups: 'Groups',
  keycode: 'Keycode',
  facilityCode: 'Facility code',
  reference: 'Reference',
  pin: 'PIN',
  status: 'Status',
  validFrom: 'Valid from',
  validTo: 'Valid to',
  personId: 'Lintel ID',
} as const
export type BuiltInField = keyof typeof PERSON_IMPORT_FIELDS
/** A custom field, of people or of fobs, goes by its id. */
export type PersonImportField = BuiltInField | `custom:${string}`

const OTHER_HEADINGS = ['Home', 'Keycode (hex)', 'Owning site', 'Belongs to', 'External ID']
const TAKEN_HEADINGS = new Set(
  [...Object.values(PERSON_IMPORT_FIELDS), ...OTHER_HEADINGS].map((it) => it.toLowerCase()),
)

/** A custom field's heading in a file of people. No other column has it. */
export function customHeadingOf({ name, objectType }: { name: string; objectType: string }): string {
  if (objectType === 'fob') return `Fob: ${name}`
  return TAKEN_HEADINGS.has(name.toLowerCase()) || /^(fob|person): /i.test(name) ? `Person: ${name}` : name
}

/** The fields that several columns may hold. */
export const REPEATING_PERSON_FIELDS: readonly PersonImportField[] = ['keycode', 'groups']

export const personImportOptions = tableOptions(
  z.enum(Object.keys(PERSON_IMPORT_FIELDS) as BuiltInField[]).or(z.templateLiteral(['custom:', z.guid()])),
).extend({
  keycodeFormat: z.enum(KEYCODE_FORMATS).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  /** Takes keycodes in a workbook's number cells as they stand. */
  trustNumberCells: z.boolean().optional(),
  /** Whose the dates are, on a row that has both a person and a fob. */
  datesFor: z.enum(['person', 'fob']).default('person'),
  /** Settles rows that share only a name with someone. */
  namesakes: z.enum(['same', 'different']).optional(),
  /** The area within which the file's areas are looked for and created. */
  baseAreaId: id.optional(),
  createAreas: z.boolean().default(true),
  createGroups: z.boolean().default(true),
})
export type PersonImportOptions = z.infer<typeof personImportOptions>

const shown = z.string().nullable()

/** A row as it was understood. A value that could not be read is given as it was written. */
const personImportValues = z.object({
  title: shown,
  firstName: shown,
  surname: shown,
  email: shown,
  mobile: shown,
  phone: shown,
  company: shown,
  department: shown,
  /** The first of `keycodes`. */
  keycode: shown,
  keycodes: z.array(z.string()),
  reference: shown,
  pin: shown,
  status: z.enum(FOB_STATUSES).nullable(),
  ...validity,
  area: shown,
  groups: z.array(z.string()),
  /** The person's and the fobs' together. */
  customValues,
})
export type PersonImportValues = z.infer<typeof personImportValues>

const personImportRow = importRow.extend({ values: personImportValues })
export type PersonImportRow = z.infer<typeof personImportRow>

/** The options that would settle some of the rows with errors. */
export const REMEDIES = ['trustNumberCells', 'namesakes', 'baseAreaId', 'datesFor'] as const
export type Remedy = (typeof REMEDIES)[number]

const missingList = z.object({
  count: z.int(),
  first: z.array(z.object({ name: z.string(), type: z.string().optional() })),
})

export const personImportReport = importReport.extend({
  keycodeFormat: z.enum(KEYCODE_FORMATS).nullable(),
  dateOrder: z.enum(DATE_ORDERS).nullable(),
  /** True if nothing in the file proves the order, and some of its dates would differ in the other. */
  isDateOrderAssumed: z.boolean(),
  /** What the file names and the client lacks, whether or not it is to be created. */
  missing: z.object({ areas: missingList, groups: missingList }),
  remedies: z.array(z.enum(REMEDIES)),
  rows: z.array(personImportRow),
})
export type PersonImportReport = z.infer<typeof personImportReport>

/** The rest are checked as the file calls for them. */
const TO_IMPORT_PEOPLE = ['PERSON_READ', 'PERSON_ADD'] as const

export const personImportApi = accessImportApi({
  path: '/person/import',
  things: 'people and fobs',
  access: TO_IMPORT_PEOPLE,
  options: personImportOptions,
})

/** For a list of people and fobs, which has a preview too. */
export function accessImportApi(kind: Omit<Parameters<typeof importApi>[0], 'report'>) {
  return {
    ...importApi({ ...kind, report: personImportReport }),
    preview: endpoint({
      method: 'POST',
      path: `${kind.path}/preview-change`,
      summary: 'Say who would gain and lose which doors by importing a file, and save nothing',
      access: kind.access,
      upload: { maxMegabytes: IMPORT_MAX_MEGABYTES, options: kind.options },
      input: z.object({}),
      output: accessPreview,
    }),
  }
}
