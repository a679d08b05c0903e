import { sql } from 'drizzle-orm'
import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core'
import { instant, recordId } from '#platform/database/columns.ts'
import { AT_OWN_SITE, sharedPolicies, siteBoundPolicies } from '#platform/database/policies.ts'
import { controllerColumns, endsWithController } from './access-lists.ts'
import { clientColumn, recordKey, reference } from './clients.ts'

/** It stays as history, so it keeps its place's name and has no foreign key to it. */
export const lockdown = pgTable(
  'lockdown',
  {
    lockdownId: recordId(),
    clientId: clientColumn(),
    /** Null for the whole client. */
    siteId: uuid(),
    doorId: uuid(),
    placeName: text().notNull(),
    residentsMayGoHome: boolean().notNull(),
    reason: text(),
    beganBy: text().notNull(),
    endedAt: instant(),
    endedBy: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    recordKey(table, table.lockdownId),
    index('lockdown_by_end').on(table.clientId, table.endedAt),
    ...sharedPolicies({ visible: sql`site_id is null or ${AT_OWN_SITE}`, writable: AT_OWN_SITE }),
  ],
)

/** The revisions of a controller's rules that began and ended a lockdown. Only the compiler writes it. */
export const lockdownDelivery = pgTable(
  'lockdown_delivery',
  {
    lockdownId: uuid().notNull(),
    ...controllerColumns(),
    beganRevision: integer().notNull(),
    endedRevision: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.lockdownId, table.controllerId] }),
    reference(
      'lockdown_delivery_lockdown',
      [table, table.lockdownId],
      [lockdown, lockdown.lockdownId],
    ).onDelete('cascade'),
    endsWithController('lockdown_delivery_controller', table),
    index('lockdown_delivery_by_controller').on(table.controllerId),
    ...siteBoundPolicies(),
  ],
)

/** For a query on both `lockdown` and `door`. */
export const COVERS_DOOR = sql`coalesce(lockdown.door_id = door.door_id, lockdown.site_id = door.site_id, true)`
