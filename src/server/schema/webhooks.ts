import { pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

export const webhook = pgTable(
  'webhook',
  {
    webhookId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    url: text().notNull(),
    secretSealed: text().notNull(),
    disabledAt: instant(),
    ...stampColumns(),
  },
  (table) => [recordKey(table, table.webhookId), ...clientWidePolicies()],
)

export const webhookDelivery = pgTable(
  'webhook_delivery',
  {
    webhookDeliveryId: recordId(),
    clientId: clientColumn(),
    webhookId: uuid().notNull(),
    personId: uuid(),
    dueAt: instant(),
  },
  (table) => [recordKey(table, table.webhookDeliveryId), ...clientWidePolicies()],
)
