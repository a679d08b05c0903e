import { sql } from 'drizzle-orm'
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core'
import { instant, recordId } from './columns.ts'
import { AT_OWN_SITE, addingPolicy, SEES_RESIDENTS, sharedPolicies, siteBoundPolicies } from './policies.ts'

export type AuditValues = Record<string, unknown>

/** History outlives what it describes, so it keeps ids and labels and has no foreign keys. */
export const auditEntry = pgTable(
  'audit_entry',
  {
    auditEntryId: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    clientId: uuid().notNull(),
    siteId: uuid(),
    at: instant().notNull(),
    userId: uuid(),
    actorName: text().notNull(),
    entity: text().notNull(),
    action: text().notNull(),
    recordId: uuid(),
    /** The person whom the entry concerns. Erasing them clears `details`, which holds every personal value. */
    personId: uuid(),
    details: jsonb().$type<{ label: string; before?: AuditValues; after?: AuditValues }>(),
  },
  (table) => [
    index('audit_entry_record').on(table.recordId),
    index('audit_entry_by_client').on(table.clientId, table.auditEntryId),
    ...sharedPolicies({
      visible: sql`${AT_OWN_SITE} and (${SEES_RESIDENTS} or (person_id is null and entity <> 'fob'))`,
      writable: sql`true`,
    }),
    addingPolicy(),
  ],
)

/** The bytes are in the file store, under the id. */
export const file = pgTable(
  'file',
  {
    fileId: recordId(),
    clientId: uuid().notNull(),
    siteId: uuid(),
    personId: uuid(),
    contentType: text().notNull(),
    byteCount: integer().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.fileId, table.clientId] }), ...siteBoundPolicies()],
)

/** Attempts at something guessable, counted in the database so that every instance shares them. */
export const throttle = pgTable('throttle', {
  key: text().primaryKey(),
  attempts: integer().notNull(),
  resetsAt: instant().notNull(),
})

/** One row of facts about the installation as a whole. */
export const installation = pgTable(
  'installation',
  {
    one: integer().primaryKey().default(1),
    /** Tells whether the encryption key is the one that sealed this database's secrets. */
    keyFingerprint: text().notNull(),
    isDemo: boolean().notNull(),
    setupTokenHash: text(),
  },
  () => [check('installation_is_single', sql`one = 1`)],
)
