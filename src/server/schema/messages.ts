import { bigint, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant, recordId } from '#platform/database/columns.ts'
import { addingPolicy } from '#platform/database/policies.ts'

/** Each mail and text, and how its delivery stands. Any transaction may add one, and only staff read them. */
export const outboxMessage = pgTable(
  'outbox_message',
  {
    messageId: recordId().primaryKey(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    /** History outlives what it describes, so these have no foreign keys. */
    clientId: uuid().notNull(),
    userId: uuid(),
    personId: uuid(),
    channel: text().$type<'email' | 'sms'>().notNull(),
    recipient: text().notNull(),
    subject: text().notNull(),
    /** Encrypted, as it may hold a link or a code that signs someone in. */
    contentSealed: text(),
    status: text().notNull().default('waiting'),
    attempts: integer().notNull().default(0),
    createdAt: instant().notNull(),
    /** After this it is of no use, and is not sent. */
    expiresAt: instant(),
  },
  (table) => [index('outbox_message_by_time').on(table.createdAt), addingPolicy()],
)
