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
  uniqueIndex,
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
    /** Its place in its client's chain. This and the next three are null until it is sealed. */
    position: bigint({ mode: 'number' }),
    /** Erased with any personal value, so that `digest` cannot confirm a guess at one. */
    salt: text(),
    digest: text(),
    seal: text(),
    /** Vouches for what an erasure left of `details` and `actorName`. */
    redactionProof: text(),
  },
  (table) => [
    index('audit_entry_record').on(table.recordId),
    index('audit_entry_by_client').on(table.clientId, table.auditEntryId),
    index('audit_entry_unsealed').on(table.clientId, table.auditEntryId).where(sql`position is null`),
    uniqueIndex('audit_entry_position').on(table.clientId, table.position).where(sql`position is not null`),
    ...sharedPolicies({
      visible: sql`${AT_OWN_SITE} and (${SEES_RESIDENTS} or (person_id is null and entity <> 'fob'))`,
      writable: sql`true`,
    }),
    addingPolicy(),
  ],
)

/** The two ends of a client's chain of audit entries. It has no policy, so no confined transaction reaches it. */
export const auditChain = pgTable('audit_chain', {
  clientId: uuid().primaryKey(),
  /** The last entry that retention has deleted. */
  startPosition: bigint({ mode: 'number' }).notNull(),
  startSeal: text().notNull(),
  endPosition: bigint({ mode: 'number' }).notNull(),
  endSeal: text().notNull(),
  /** When this row was first found altered. Sealing goes on, and this is never cleared. */
  brokenAt: instant(),
  proof: text().notNull(),
})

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
