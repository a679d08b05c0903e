import { pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

export const identityProvider = pgTable(
  'identity_provider',
  { identityProviderId: recordId(), clientId: clientColumn(), issuer: text().notNull(), ...stampColumns() },
  (table) => [recordKey(table, table.identityProviderId), ...clientWidePolicies()],
)

export const passkey = pgTable(
  'passkey',
  {
    passkeyId: recordId(),
    clientId: clientColumn(),
    userId: uuid().notNull(),
    lastUsedAt: instant(),
    ...stampColumns(),
  },
  (table) => [recordKey(table, table.passkeyId), ...clientWidePolicies()],
)
