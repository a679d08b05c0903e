import { sql } from 'drizzle-orm'
import {
  boolean,
  foreignKey,
  type PgColumn,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'

export const client = pgTable(
  'client',
  {
    clientId: recordId().primaryKey(),
    name: text().notNull(),
    isProvider: boolean().notNull().default(false),
    /** An installer; otherwise a site owner. */
    isEngineer: boolean().notNull().default(false),
    ...stampColumns(),
  },
  (table) => [
    uniqueIndex('client_name_unique').on(sql`lower(${table.name})`),
    uniqueIndex('client_one_provider').on(table.isProvider).where(sql`is_provider`),
    ...clientWidePolicies(),
  ],
)

export const clientColumn = () =>
  uuid()
    .notNull()
    .references(() => client.clientId)

interface Owned {
  clientId: PgColumn
}

/** A record's key holds its client, so that foreign keys can hold it too. */
export function recordKey(table: Owned, id: PgColumn) {
  return primaryKey({ columns: [id, table.clientId] })
}

/** Foreign keys ignore row-level security. With the client in them, none can point at another client's row. */
export function reference(name: string, from: [Owned, PgColumn], to: [Owned, PgColumn]) {
  return foreignKey({ name, columns: [from[1], from[0].clientId], foreignColumns: [to[1], to[0].clientId] })
}
