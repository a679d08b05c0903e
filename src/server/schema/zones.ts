import { sql } from 'drizzle-orm'
import { boolean, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { siteBoundPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'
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
    antiPassback: text().$type<'off' | 'soft' | 'hard'>().notNull().default('off'),
    /** On the site's clock, as `03:00`. */
    resetTime: text(),
    timeAndAttendance: boolean().notNull().default(false),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.zoneId),
    areaReference('zone_site', table, table.siteId),
    uniqueIndex('zone_name_unique').on(table.siteId, sql`lower(name)`),
    ...siteBoundPolicies(),
  ],
)
