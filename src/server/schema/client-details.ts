import { doublePrecision, index, pgTable, text } from 'drizzle-orm/pg-core'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

export const clientContact = pgTable(
  'client_contact',
  {
    clientContactId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    jobTitle: text(),
    email: text(),
    phone: text(),
    notes: text(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.clientContactId),
    index('client_contact_by_client').on(table.clientId),
    ...clientWidePolicies(),
  ],
)

export const address = pgTable(
  'address',
  {
    addressId: recordId(),
    clientId: clientColumn(),
    /** Such as "Head office". */
    name: text(),
    line1: text().notNull(),
    line2: text(),
    town: text().notNull(),
    county: text(),
    postcode: text().notNull(),
    latitude: doublePrecision(),
    longitude: doublePrecision(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.addressId),
    index('address_by_client').on(table.clientId),
    ...clientWidePolicies(),
  ],
)
