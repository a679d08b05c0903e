import { pgTable, uuid } from 'drizzle-orm/pg-core'
import { instant } from '#platform/database/columns.ts'
import { clientPolicy } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

/** Each fob's latest read, rolled up from events so that lists need not search them. */
export const lastRead = pgTable(
  'last_read',
  { fobId: uuid().notNull(), clientId: clientColumn(), at: instant().notNull() },
  (table) => [recordKey(table, table.fobId), clientPolicy()],
)
