import { pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

export const apiKey = pgTable(
  'api_key',
  {
    apiKeyId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    secretHash: text().notNull(),
    createdBy: uuid().notNull(),
    permissions: text().array().notNull(),
    siteIds: uuid().array(),
    expiresAt: instant(),
    lastUsedAt: instant(),
    ...stampColumns(),
  },
  (table) => [recordKey(table, table.apiKeyId), ...clientWidePolicies()],
)
