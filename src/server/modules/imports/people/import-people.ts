import { type PersonImportOptions, personImportOptions } from '#contracts/person-imports.ts'
import { pinColumnsFor } from '#modules/credentials/index.ts'
import { forbidden } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { lockUnchanged } from '#platform/records/many-records.ts'
import { customField } from '#schema/custom-fields.ts'
import type { Importer, Save } from '../run-import.ts'
import { type CheckedFile, checkFile } from './check-file.ts'
import { PEOPLE } from './columns.ts'
import { prepareToSave } from './save-plan.ts'

const PEOPLE_TABLES = ['area', 'person', 'fob', 'activation']

function requireResidents({ actor }: WaitingContext): void {
  if ((actor.guest?.residents ?? 'editable') !== 'editable') {
    throw forbidden(
      'The owner has not allowed you to add residents or issue their fobs, so you cannot import them',
    )
  }
}

export function peopleImporter(context: WaitingContext): Importer<PersonImportOptions, CheckedFile> {
  requireResidents(context)
  return {
    subject: PEOPLE.name,
    options: personImportOptions,
    tables: PEOPLE_TABLES,
    check: (spreadsheet, options, onProgress) => checkFile(context, spreadsheet, options, onProgress),
    prepare: (checked) => writesOf(context, checked),
  }
}

async function writesOf({ transaction }: WaitingContext, { plan, customFields }: CheckedFile): Promise<Save> {
  const write = await prepareToSave(plan, await transaction(async (work) => pinColumnsFor(work)))
  return async (work, onProgress) => {
    if (customFields.length > 0)
      await work.wholeClient((whole) => lockUnchanged(whole, customField, customFields))
    await write(work, onProgress)
  }
}
