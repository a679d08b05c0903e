import { sql } from 'drizzle-orm'
import { integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { Permission } from '#contracts/permissions.ts'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { sharedPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

export const apiKey = pgTable(
  'api_key',
  {
    apiKeyId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    /** A restore takes these two away. */
    secretDigest: text(),
    secretEnding: text(),
    /** Whoever was shown its secret. They may be another client's user, or deleted, so there is no foreign key. */
    ownerUserId: uuid().notNull(),
    ownerName: text().notNull(),
    /** The one through which its owner came in. A trigger clears it when that ends, so the key never works again. */
    ownerRelationshipId: uuid(),
    permissions: text().array().$type<Permission[]>().notNull(),
    /** Null for every site. */
    siteIds: uuid().array(),
    validTo: text(),
    requestsPerMinute: integer().notNull(),
    lastUsedAt: instant(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.apiKeyId),
    uniqueIndex('api_key_name_unique').on(table.clientId, sql`lower(name)`),
    uniqueIndex('api_key_by_secret').on(table.secretDigest),
    ...sharedPolicies({ visible: sql`false`, writable: sql`false` }),
  ],
)
