import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from '#platform/database/columns.ts'
import { clientColumn } from './clients.ts'

/** A call that came with an `Idempotency-Key`. It has no policy, so no confined transaction reaches it. */
export const idempotentCall = pgTable(
  'idempotent_call',
  {
    /** Of the client, the caller and their key. Both digests are keyed, as a body may hold a PIN. */
    keyDigest: text().primaryKey(),
    clientId: clientColumn(),
    requestDigest: text().notNull(),
    /** Encrypted. Null until the call has ended, and after an erasure. */
    outcomeSealed: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index('idempotent_call_by_client').on(table.clientId)],
)
