import * as z from 'zod'
import { FOB_STATUSES } from '#domain/access/rules.ts'
import { KEYCODE_FORMATS } from '#domain/identifiers/keycode-formats.ts'
import { DATE_ORDERS } from '#domain/time/written-dates.ts'
import { accessPreview } from './access-preview.ts'
import { endpoint } from './core/endpoint.ts'
import { id, validity } from './core/fields.ts'
import { customValues } from './custom-values.ts'
import { IMPORT_MAX_MEGABYTES, importApi, importReport, importRow, tableOptions } from './imports.ts'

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
