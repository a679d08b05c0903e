import { sql } from 'drizzle-orm'
import { boolean, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import type { ObjectType } from '#contracts/custom-fields.ts'
import type { DataType } from '#domain/custom-values.ts'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies, contractorPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

/** Its values are in each record's own `custom_values`, so they are seen by exactly those who see the record. */
export const customField = pgTable(
  'custom_field',
  {
    customFieldId: recordId(),
    clientId: clientColumn(),
    objectType: text().$type<ObjectType>().notNull(),
    name: text().notNull(),
    dataType: text().$type<DataType>().notNull(),
    choices: text().array().notNull().default([]),
    required: boolean().notNull().default(false),
    showInTable: boolean().notNull().default(false),
    showInTile: boolean().notNull().default(false),
    public: boolean().notNull().default(false),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.customFieldId),
    uniqueIndex('custom_field_name_unique').on(table.clientId, table.objectType, sql`lower(name)`),
    ...clientWidePolicies(),
    ...contractorPolicies({ visible: sql`true` }),
  ],
)
