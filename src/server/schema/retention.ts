import { bigint, integer, pgTable, text } from 'drizzle-orm/pg-core'
import { instant, recordId } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn } from './clients.ts'

/** How long a client keeps its history. */
export const retention = pgTable(
  'retention',
  {
    retentionId: recordId(),
    clientId: clientColumn().primaryKey(),
    /** Null for ever. */
    eventDays: integer(),
    stillDays: integer().notNull(),
    auditDays: integer(),
    /** While it is set, nothing is purged and nobody is erased. */
    heldAt: instant(),
    heldBy: text(),
    holdReason: text(),
    /** Shortened periods wait until then, so that a slip can be put right. */
    purgesFrom: instant(),
    /** Events from before this may be gone. */
    eventsPurgedBefore: instant(),
    lastPurgeAt: instant(),
    lastPurgeCount: bigint({ mode: 'number' }),
    version: integer().notNull().default(1),
  },
  () => clientWidePolicies(),
)
