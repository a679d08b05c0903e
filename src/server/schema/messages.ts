import { sql } from 'drizzle-orm'
import { bigint, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import type { Channel, MessageState } from '#contracts/messages.ts'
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
    channel: text().$type<Channel>().notNull(),
    recipient: text().notNull(),
    subject: text().notNull(),
    /** Encrypted, as it may hold a link or a code that signs someone in. Dropped once sent or expired. */
    contentSealed: text(),
    status: text().$type<Exclude<MessageState, 'held'>>().notNull().default('waiting'),
    attempts: integer().notNull().default(0),
    lastError: text(),
    /** The service's own name for it. */
    reference: text(),
    createdAt: instant().notNull(),
    /** Null once nothing more is to be done. While it is being sent, when its sender may be taken for dead. */
    nextAttemptAt: instant(),
    sentAt: instant(),
    /** After this it is of no use, and is not sent. */
    expiresAt: instant(),
  },
  (table) => [
    index('outbox_message_by_time').on(table.createdAt),
    index('outbox_message_unsent')
      .on(table.channel, table.expiresAt, table.position)
      .where(sql`content_sealed is not null`),
    addingPolicy(),
  ],
)
