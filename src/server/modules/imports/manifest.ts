import { apexImportApi } from '#contracts/apex-imports.ts'
import { importProgressed } from '#contracts/imports.ts'
import { personImportApi as api } from '#contracts/person-imports.ts'
import { simImportApi } from '#contracts/sim-imports.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { writeTemplate } from '#platform/spreadsheets/write-template.ts'
import { APEX } from './apex/columns.ts'
import { apexImporter } from './apex/import-apex.ts'
import { PEOPLE, peopleWith } from './people/columns.ts'
import { loadCustomFields } from './people/custom-cells.ts'
import { peopleImporter } from './people/import-people.ts'
import { personalData } from './personal-data.ts'
import { previewImport, runImport } from './run-import.ts'
import { listRuns } from './runs.ts'
import { SIMS } from './sims/columns.ts'
import { importSims } from './sims/import-sims.ts'
import { templateColumnsOf } from './subject.ts'

export const importsManifest: Manifest = {
  name: 'imports',
  personalData,
  transfer: staying('import_run'),
  feeds: [importProgressed],
  handlers: [
    handleWaiting(api.run, async (context, query) => runImport(context, query, peopleImporter(context))),
    handleWaiting(api.preview, async (context) => previewImport(context, peopleImporter(context))),
    handle(api.history, (context, { importId }) => listRuns(context, PEOPLE.name, importId)),
    handleWaiting(api.template, async ({ transaction }, { format }) =>
      writeTemplate(format, 'People', templateColumnsOf(peopleWith(await transaction(loadCustomFields)))),
    ),
    handleWaiting(apexImportApi.run, async (context, query) =>
      runImport(context, query, apexImporter(context)),
    ),
    handleWaiting(apexImportApi.preview, async (context) => previewImport(context, apexImporter(context))),
    handle(apexImportApi.history, (context, { importId }) => listRuns(context, APEX.name, importId)),
    handleWaiting(apexImportApi.template, (_, { format }) =>
      writeTemplate(format, 'Flats', templateColumnsOf(APEX)),
    ),
    handleWaiting(simImportApi.run, importSims),
    handle(simImportApi.history, (context, { importId }) => listRuns(context, SIMS.name, importId)),
    handleWaiting(simImportApi.template, (_, { format }) =>
      writeTemplate(format, 'SIMs', templateColumnsOf(SIMS)),
    ),
  ],
}
