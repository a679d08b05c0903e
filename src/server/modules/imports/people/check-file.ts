import type { Permission } from '#contracts/permissions.ts'
import {
  type PersonImportField,
  type PersonImportOptions,
  type PersonImportReport,
  REMEDIES,
} from '#contracts/person-imports.ts'
import { pinKeyFor } from '#modules/credentials/index.ts'
import { invalid } from '#platform/errors.ts'
import { requirePermission } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { forEachPaced, type OnProgress } from '#platform/pacing.ts'
import type { Spreadsheet } from '#platform/spreadsheets/read-spreadsheet.ts'
import { digestPin } from '#system/pin-digest.ts'
import { settleDateOrder } from '../date-order.ts'
import { findTable, type Table } from '../find-table.ts'
import type { Subject } from '../subject.ts'
import { keyOf, PEOPLE, peopleWith } from './columns.ts'
import { type CustomFieldRow, loadCustomFields } from './custom-cells.ts'
import { settleKeycodeFormat } from './keycode-format.ts'
import { loadAreas, loadGroups } from './load-places.ts'
import { loadRegister } from './load-register.ts'
import type { Plan } from './plan.ts'
import { Planner } from './planner.ts'
import type { RowDraft } from './row-draft.ts'
import { RowReader } from './row-reader.ts'

const MISSING_LISTED = 200

/** A dry run tells what is stored, so a column needs the right to read what it is compared with. */
const TO_READ: [PersonImportField, Permission][] = [
  ['keycode', 'FOB_READ'],
  ['site', 'AREA_READ'],
  ['block', 'AREA_READ'],
  ['area', 'AREA_READ'],
  ['groups', 'GROUP_READ'],
]

/** What sets one kind of list of people and fobs apart from another. */
export interface FileKind {
  subject: Subject<PersonImportField>
  /** Called for each row once it is read, with what its column of areas holds. */
  adapt?(this: void, draft: RowDraft, area: string): void
  /** A row with an area and nothing else creates that area. */
  takesEmptyAreas?: boolean
}

export interface CheckedFile {
  report: Omit<PersonImportReport, 'importId'>
  plan: Plan
  /** Those whose values it read. */
  customFields: CustomFieldRow[]
}

/** Works out all that a file would do, and writes nothing. With questions open it reads no rows. */
export async function checkFile(
  context: WaitingContext,
  spreadsheet: Spreadsheet,
  options: PersonImportOptions,
  onProgress: OnProgress,
  kind: FileKind = { subject: PEOPLE },
): Promise<CheckedFile> {
  const customFields = await context.transaction(loadCustomFields)
  const subject = peopleWith(customFields, kind.subject)
  if (Object.values(options.columns ?? {}).some((field) => field && !(field in subject.fields)))
    throw invalid('options.columns', 'Custom field not found')
  const table = await findTable(spreadsheet, subject, options)
  const customInFile = customFields.filter((field) => table.columnsOf(keyOf(field)).length > 0)
  requireReadRights(context, table, options)
  const dateColumns = [
    ...table.columnsOf('validFrom'),
    ...table.columnsOf('validTo'),
    ...customInFile.flatMap((field) => (field.dataType === 'date' ? table.columnsOf(keyOf(field)) : [])),
  ]
  const dates = await settleDateOrder(table.rows, dateColumns, options.dateOrder)
  const keycodes = await settleKeycodeFormat(table, options.keycodeFormat)
  const questions = [...table.questions, ...keycodes.questions, ...dates.questions]

  const { areas, timeZone } = await loadAreas(context, options.baseAreaId)
  const reader = new RowReader(table, {
    keycodeFormat: keycodes.format ?? 'hex',
    dateOrder: dates.order ?? 'day-first',
    timeZone,
    trustNumberCells: options.trustNumberCells === true,
    customFields: customInFile,
    adapt: kind.adapt,
  })
  const drafts: RowDraft[] = []
  const rows = questions.length > 0 ? [] : table.rows
  await forEachPaced(
    rows,
    (row) => drafts.push(reader.read(row)),
    (done) => onProgress(done / 2),
  )

  const { actor, platform, transaction } = context
  const pinKey = pinKeyFor(platform.secrets, actor.clientId)
  const planner = new Planner({
    actor,
    options,
    areas,
    takesEmptyAreas: kind.takesEmptyAreas === true,
    customFields,
    groups: await transaction(loadGroups),
    register: await loadRegister(context, drafts),
    digestOf: actor.permissions.has('FOB_EDIT') ? (pin) => digestPin(pinKey, pin) : null,
  })
  await forEachPaced(
    drafts,
    (draft) => planner.add(draft),
    (done) => onProgress((1 + done) / 2),
  )

  const report = {
    layout: table.layout,
    questions,
    keycodeFormat: keycodes.format,
    dateOrder: dates.order,
    isDateOrderAssumed: dates.isAssumed,
    summary: planner.plan.summarise(drafts),
    missing: missingIn(planner),
    remedies: REMEDIES.filter((remedy) => drafts.some((draft) => draft.remedies.includes(remedy))),
    rows: drafts.map(({ row, action, values, errors, notes }) => ({ row, action, values, errors, notes })),
  }
  return { report, plan: planner.plan, customFields: customInFile }
}

function requireReadRights(
  { actor }: WaitingContext,
  { columnsOf }: Table<PersonImportField>,
  { baseAreaId }: PersonImportOptions,
): void {
  for (const [field, permission] of TO_READ)
    if (columnsOf(field).length > 0) requirePermission(actor, permission)
  if (baseAreaId) requirePermission(actor, 'AREA_READ')
}

function missingIn({ plan, declinedAreas, declinedGroups }: Planner): PersonImportReport['missing'] {
  const areas = [...plan.newAreas, ...declinedAreas]
  const groups = [...plan.newGroups.keys(), ...declinedGroups]
  return {
    areas: {
      count: areas.length,
      first: areas
        .slice(0, MISSING_LISTED)
        .map((it) => ({ name: it.fullName, type: it.planned?.typeName ?? '' })),
    },
    groups: { count: groups.length, first: groups.slice(0, MISSING_LISTED).map(({ name }) => ({ name })) },
  }
}
