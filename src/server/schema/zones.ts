import { type SQL, sql } from 'drizzle-orm'
import { bigint, boolean, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { AntiPassback } from '#domain/access/rules.ts'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { siteBoundPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { areaReference } from './sites.ts'

/** Bounded by doors that read in and out. Each door names its zone, and so is in one at most. */
export const zone = pgTable(
  'zone',
  {
    zoneId: recordId(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
    name: text().notNull(),
    maxOccupancy: integer(),
    antiPassback: text().$type<AntiPassback>().notNull().default('off'),
    /** On the site's clock, as `03:00`. */
    resetTime: text(),
    timeAndAttendance: boolean().notNull().default(false),
    /** When everyone was last forgiven. */
    forgivenAt: instant(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.zoneId),
    areaReference('zone_site', table, table.siteId),
    uniqueIndex('zone_name_unique').on(table.siteId, sql`lower(name)`),
    ...siteBoundPolicies(),
  ],
)

/** Each holder's latest passage through a zone's doors. Resets and forgiveness leave `inside` alone, for roll call. */
export const zonePresence = pgTable(
  'zone_presence',
  {
    presenceId: recordId(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
    zoneId: uuid().notNull(),
    /** The person where there is one, else the fob. Like an event, it outlives them. */
    holderId: uuid().notNull(),
    fobId: uuid().notNull(),
    doorId: uuid(),
    inside: boolean().notNull(),
    at: instant().notNull(),
    forgivenAt: instant(),
    /** Rises with each change in the zone, so that an agent is sent only what it has not had. */
    revision: bigint({ mode: 'number' }).notNull(),
  },
  (table) => [
    recordKey(table, table.presenceId),
    reference('zone_presence_zone', [table, table.zoneId], [zone, zone.zoneId]).onDelete('cascade'),
    uniqueIndex('zone_presence_holder').on(table.zoneId, table.holderId),
    index('zone_presence_by_revision').on(table.zoneId, table.revision),
    ...siteBoundPolicies(),
  ],
)

/** Whether a row counts for anti-passback and occupancy, in a zone that was last cleared at this time. */
export function countsSince(cleared: string | SQL): SQL<boolean> {
  return sql<boolean>`(${zonePresence.inside} and ${zonePresence.at} > greatest(${cleared}::timestamptz, ${zonePresence.forgivenAt}))`
}
