import type { AccessPreview } from '#contracts/access-preview.ts'
import { type ImportQuery, type PersonImportReport, personImportOptions } from '#contracts/imports.ts'
import { previewAccess } from '#modules/access/index.ts'
import { pinColumnsFor } from '#modules/credentials/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, Invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import type { OnProgress } from '#platform/pacing.ts'
import { lockUnchanged } from '#platform/records/many-records.ts'
import { readSpreadsheet } from '#platform/spreadsheets/read-spreadsheet.ts'
import { customField } from '#schema/custom-fields.ts'
import { withRoomFor } from '../big-files.ts'
import { readOptions, requireNoErrors, rowsAskedFor } from '../outcome.ts'
import { Run } from '../runs.ts'
import { type CheckedFile, checkFile } from './check-file.ts'
import { PEOPLE } from './columns.ts'
import { prepareToSave } from './save-plan.ts'

/** With this many records written, the planner's picture of the tables is out of date. */
const BIG_IMPORT = 500
const TABLES = ['area', 'person', 'fob', 'activation']

function requireResidents({ actor }: WaitingContext): void {
  if ((actor.guest?.residents ?? 'editable') !== 'editable') {
    throw forbidden(
      'The owner has not allowed you to add residents or issue their fobs, so you cannot import them',
    )
  }
}

/** Makes the import's own writes, and takes them back. */
export async function previewImport(context: WaitingContext): Promise<AccessPreview> {
  requireResidents(context)
  const { bytes, fields } = await context.readUpload()
  const options = readOptions(personImportOptions, fields.options)
  return withRoomFor(bytes, async () => {
    const spreadsheet = await readSpreadsheet(bytes, { encoding: options.encoding })
    const checked = await checkFile(context, spreadsheet, options, () => {})
    if (checked.report.questions.length > 0) throw new Invalid(checked.report.questions)
    const write = await writesOf(context, checked, options.skipErrors)
    return previewAccess(context, (work) => write(work, () => {}))
  })
}

export async function importPeople(context: WaitingContext, query: ImportQuery): Promise<PersonImportReport> {
  requireResidents(context)
  const { name, bytes, fields } = await context.readUpload()
  const options = readOptions(personImportOptions, fields.options)
  const run = query.dryRun ? undefined : new Run(context, name, query.importId)

  async function check(): Promise<CheckedFile> {
    const onProgress = run?.progressOf('reading')
    const spreadsheet = await readSpreadsheet(bytes, { encoding: options.encoding, onProgress })
    const checked = await checkFile(context, spreadsheet, options, run?.progressOf('checking') ?? (() => {}))
    const { questions } = checked.report
    if (questions.length > 0 && !(query.dryRun && query.ask)) throw new Invalid(questions)
    return checked
  }

  const { report } = run
    ? await run.perform(PEOPLE.name, () =>
        withRoomFor(bytes, async () => save(context, run, await check(), options.skipErrors)),
      )
    : await withRoomFor(bytes, check)
  return { importId: run?.importId ?? null, ...report, rows: rowsAskedFor(report.rows, query) }
}

async function writesOf(
  { transaction }: WaitingContext,
  { report, plan, customFields }: CheckedFile,
  skipErrors = false,
): Promise<(work: ClientWork, onProgress: OnProgress) => Promise<void>> {
  if (!skipErrors) requireNoErrors(report.rows)
  const write = await prepareToSave(plan, await transaction(async (work) => pinColumnsFor(work)))
  return async (work, onProgress) => {
    if (customFields.length > 0)
      await work.wholeClient((whole) => lockUnchanged(whole, customField, customFields))
    await write(work, onProgress)
  }
}

async function save(
  context: WaitingContext,
  run: Run,
  checked: CheckedFile,
  skipErrors = false,
): Promise<CheckedFile> {
  const { summary } = checked.report
  const write = await writesOf(context, checked, skipErrors)
  await run.commit(PEOPLE.name, summary, (work) => write(work, run.progressOf('saving')))

  if (summary.rows.create + summary.rows.update >= BIG_IMPORT) {
    // The import has been saved, and must not be reported as failed for this.
    await context.platform
      .refreshStatistics(TABLES)
      .catch((err: unknown) =>
        context.platform.log.warn({ err }, 'Could not refresh statistics after an import'),
      )
  }
  return checked
}
