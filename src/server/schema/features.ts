import { sql } from 'drizzle-orm'
import { boolean, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import type { Permission } from '#contracts/permissions.ts'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { readByAllPolicy } from '#platform/database/policies.ts'

/** A named bundle of permissions. The provider gives features to clients, and a client gives them to its groups. */
export const feature = pgTable(
  'feature',
  {
    featureId: recordId().primaryKey(),
    /** Set where Lintel supplies the feature, and keeps its permissions up to date. */
    builtInKey: text().unique('feature_key_unique'),
    name: text().notNull(),
    description: text(),
    permissions: text().array().$type<Permission[]>().notNull(),
    /** A new client gets each feature that is a default for anyone, and its administrators hold all that it has. */
    defaultForAdmin: boolean().notNull().default(false),
    defaultForOfficeStaff: boolean().notNull().default(false),
    defaultForEngineer: boolean().notNull().default(false),
    ...stampColumns(),
  },
  (table) => [uniqueIndex('feature_name_unique').on(sql`lower(${table.name})`), readByAllPolicy()],
)
