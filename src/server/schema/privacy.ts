import { pgTable, uuid } from 'drizzle-orm/pg-core'
import { instant, recordId } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

export const movementView = pgTable(
  'movement_view',
  {
    movementViewId: recordId(),
    clientId: clientColumn(),
    personId: uuid().notNull(),
    at: instant().notNull(),
  },
  (table) => [recordKey(table, table.movementViewId), ...clientWidePolicies()],
)
