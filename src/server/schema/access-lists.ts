import { sql } from 'drizzle-orm'
import {
  bigint,
  index,
  integer,
  jsonb,
  type PgColumn,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from 'drizzle-orm/pg-core'
import { instant } from '#platform/database/columns.ts'
import { addingPolicy, clientPolicy, siteBoundPolicies } from '#platform/database/policies.ts'
import { recordKey, reference } from './clients.ts'
import { controller } from './hardware.ts'

/**
 * What a mark's ids are of. `controller` stands for every fob that concerns one, `rules` for its
 * doors, `site-rules` for those of a site's or a client's controllers, and `time` for a client's time zones and profiles.
 */
export type MarkKind =
  | 'fob'
  | 'person'
  | 'group'
  | 'door-group'
  | 'relationship'
  | 'controller'
  | 'site'
  | 'rules'
  | 'site-rules'
  | 'time'

/** Changes that the compiler has yet to see. The triggers that write them are in the migration named "marks". */
export const accessMark = pgTable(
  'access_mark',
  {
    markId: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    clientId: uuid().notNull(),
    priority: smallint().notNull(),
    kind: text().$type<MarkKind>().notNull(),
    /** Up to a hundred, so that an import writes few rows. */
    subjectIds: uuid().array().notNull(),
    markedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.clientId, table.priority, table.markId] }),
    clientPolicy(),
    addingPolicy(),
  ],
)

export const controllerColumns = () => ({
  controllerId: uuid().notNull(),
  clientId: uuid().notNull(),
  siteId: uuid().notNull(),
})

export function endsWithController(name: string, table: { clientId: PgColumn; controllerId: PgColumn }) {
  return reference(name, [table, table.controllerId], [controller, controller.controllerId]).onDelete(
    'cascade',
  )
}

/** What a controller should hold, apart from its fobs. Only the compiler writes it. */
export const accessList = pgTable(
  'access_list',
  {
    ...controllerColumns(),
    /** Revisions compare only within an epoch. A new one forces a snapshot and a replay of events. */
    epoch: uuid().notNull().defaultRandom(),
    /** Counts changes: each entry, and the rules, take the next number when they change. */
    revision: integer().notNull(),
    /** ControllerRules, as the JSON text that is sent. */
    rules: text().notNull(),
    rulesRevision: integer().notNull(),
    checksum: text().notNull(),
    fobCount: integer().notNull(),
    /** How many entries name each time profile. The rules hold those profiles and no others. */
    profileUses: jsonb().$type<Record<string, number>>().notNull(),
  },
  (table) => [
    recordKey(table, table.controllerId),
    endsWithController('access_list_controller', table),
    ...siteBoundPolicies(),
  ],
)

/** One fob on one controller. */
export const accessEntry = pgTable(
  'access_entry',
  {
    fobId: uuid().notNull(),
    ...controllerColumns(),
    /** CredentialRules, as the JSON text that is sent. Null once the fob is to be removed. */
    rules: text(),
    revision: integer().notNull(),
    changedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.fobId, table.controllerId] }),
    endsWithController('access_entry_controller', table),
    index('access_entry_by_revision').on(table.controllerId, table.revision),
    index('access_entry_removals').on(table.controllerId, table.revision).where(sql`rules is null`),
    ...siteBoundPolicies(),
  ],
)

/** When a controller confirmed a revision, and with it every entry since the one before. */
export const listConfirmation = pgTable(
  'list_confirmation',
  { ...controllerColumns(), revision: integer().notNull(), at: instant().notNull() },
  (table) => [
    primaryKey({ columns: [table.controllerId, table.revision] }),
    endsWithController('list_confirmation_controller', table),
    ...siteBoundPolicies(),
  ],
)
