import { sql } from 'drizzle-orm'
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core'
import type { ReportWarning } from '#contracts/reports.ts'
import type { Direction } from '#domain/access/rules.ts'
import type { Listing } from '#domain/roll-call/standing.ts'
import { instant, recordId } from '#platform/database/columns.ts'
import { siteBoundPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { door } from './hardware.ts'

/** It stays as a record, so it keeps its site's name and has no foreign key to it. */
export const rollCall = pgTable(
  'roll_call',
  {
    rollCallId: recordId(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
    siteName: text().notNull(),
    timeZone: text().notNull(),
    isDrill: boolean().notNull(),
    /** As they stood when it began, and any more that stood when it ended. */
    warnings: jsonb().$type<ReportWarning[]>().notNull(),
    beganAt: instant().notNull(),
    beganBy: text().notNull(),
    endedAt: instant(),
    endedBy: text(),
    /** Counted when it ends. */
    listedCount: integer(),
    missingCount: integer(),
    notes: text(),
  },
  (table) => [
    recordKey(table, table.rollCallId),
    uniqueIndex('roll_call_one_running').on(table.siteId).where(sql`ended_at is null`),
    index('roll_call_by_time').on(table.clientId, table.beganAt),
    ...siteBoundPolicies(),
  ],
)

/** Someone to be accounted for. Whether they have been follows from the times here, by `standingOf`. */
export const rollCallEntry = pgTable(
  'roll_call_entry',
  {
    rollCallEntryId: recordId(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
    rollCallId: uuid().notNull(),
    /** Erasing them clears `details`. */
    personId: uuid(),
    /** Only for a fob that has no holder. */
    fobId: uuid(),
    details: jsonb().$type<{ name: string; sortName: string; detail: string | null }>(),
    listing: text().$type<Listing>().notNull(),
    places: jsonb().$type<string[]>().notNull(),
    lastReadAt: instant(),
    lastReadDoor: text(),
    lastReadDirection: text().$type<Direction>(),
    enteredAt: instant(),
    tickedAt: instant(),
    tickedBy: text(),
    musteredAt: instant(),
    musteredBy: text(),
    undoneAt: instant(),
  },
  (table) => [
    recordKey(table, table.rollCallEntryId),
    reference(
      'roll_call_entry_roll_call',
      [table, table.rollCallId],
      [rollCall, rollCall.rollCallId],
    ).onDelete('cascade'),
    uniqueIndex('roll_call_entry_holder').on(table.rollCallId, sql`coalesce(person_id, fob_id)`),
    ...siteBoundPolicies(),
  ],
)

/** A door whose reader stands at an assembly point. */
export const musterPoint = pgTable(
  'muster_point',
  { doorId: uuid().notNull(), clientId: clientColumn(), siteId: uuid().notNull() },
  (table) => [
    recordKey(table, table.doorId),
    reference('muster_point_door', [table, table.doorId], [door, door.doorId]).onDelete('cascade'),
    ...siteBoundPolicies(),
  ],
)

/** Each holder's latest granted read each way at each door, rolled up from events for the areas marked for roll call. */
export const doorSighting = pgTable(
  'door_sighting',
  {
    doorId: uuid().notNull(),
    /** The person where there is one, else the fob. */
    holderId: uuid().notNull(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
    enteredAt: instant(),
    leftAt: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.doorId, table.holderId, table.clientId] }),
    ...siteBoundPolicies(),
  ],
)
