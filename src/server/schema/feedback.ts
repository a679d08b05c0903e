import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant, recordId } from '#platform/database/columns.ts'
import { addingPolicy } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

/** Kept in its sender's own client, where nobody can read it. Staff read it across clients. */
export const feedback = pgTable(
  'feedback',
  {
    feedbackId: recordId(),
    clientId: clientColumn(),
    userId: uuid().notNull(),
    thumbsUp: boolean(),
    message: text(),
    contactOkay: boolean().notNull(),
    currentUrl: text(),
    createdAt: instant().notNull(),
    readAt: instant(),
  },
  (table) => [recordKey(table, table.feedbackId), addingPolicy()],
)
