import { index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import type { ImportRun, ImportSummary } from '#contracts/imports.ts'
import { instant, recordId } from '#platform/database/columns.ts'
import { clientPolicy } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

/** One import's progress and outcome, shown only to the user who began it. It keeps none of the file. */
export const importRun = pgTable(
  'import_run',
  {
    importId: recordId(),
    clientId: clientColumn(),
    userId: uuid().notNull(),
    /** What was imported, such as `person`. */
    subject: text().notNull(),
    fileName: text().notNull(),
    state: text().$type<ImportRun['state']>().notNull(),
    stage: text().$type<ImportRun['stage']>().notNull(),
    percent: integer().notNull(),
    summary: jsonb().$type<ImportSummary>(),
    failure: text(),
    startedAt: instant().notNull(),
    /** A run that falls silent was cut off with its server. */
    heardAt: instant().notNull(),
  },
  (table) => [
    recordKey(table, table.importId),
    index('import_run_by_client').on(table.clientId, table.startedAt),
    clientPolicy(),
  ],
)
