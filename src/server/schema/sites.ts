import { sql } from 'drizzle-orm'
import {
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  jsonb,
  type PgColumn,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies, siteBoundPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { holidayCalendar } from './holidays.ts'

export const areaType = pgTable(
  'area_type',
  {
    areaTypeId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    position: integer().notNull(),
    canBePrimary: boolean().notNull(),
    canHaveDoors: boolean().notNull(),
    canHaveTokens: boolean().notNull(),
    subAreaTypeIds: uuid().array().notNull(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.areaTypeId),
    uniqueIndex('area_type_name_unique').on(table.clientId, sql`lower(${table.name})`),
    ...clientWidePolicies(),
  ],
)

export const area = pgTable(
  'area',
  {
    areaId: recordId(),
    clientId: clientColumn(),
    /** The top of its tree: a site's own id, for a site. */
    siteId: uuid().notNull(),
    parentAreaId: uuid(),
    /** The ids from the site down to this area itself. */
    path: uuid().array().notNull(),
    name: text().notNull(),
    fullName: text().notNull(),
    externalId: text(),
    areaTypeId: uuid().notNull(),
    timeZone: text(),
    address: text(),
    position: integer(),
    latitude: doublePrecision(),
    longitude: doublePrecision(),
    rollCall: boolean().notNull().default(false),
    pictureId: uuid(),
    /** A site's. */
    holidayCalendarId: uuid(),
    /** By each custom field's id. */
    customValues: jsonb().$type<Record<string, string | number | boolean>>().notNull().default({}),
    searchText: text()
      .notNull()
      .generatedAlwaysAs(
        sql`search_text(array[full_name, address, external_id, custom_text(nullif(custom_values, '{}'))])`,
      ),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.areaId),
    reference('area_parent', [table, table.parentAreaId], [table, table.areaId]),
    reference('area_area_type', [table, table.areaTypeId], [areaType, areaType.areaTypeId]),
    reference(
      'area_holiday_calendar',
      [table, table.holidayCalendarId],
      [holidayCalendar, holidayCalendar.holidayCalendarId],
    ),
    uniqueIndex('area_name_unique').on(sql`coalesce(parent_area_id, client_id)`, sql`lower(name)`),
    uniqueIndex('area_external_id_unique')
      .on(table.clientId, table.externalId)
      .where(sql`external_id is not null`),
    index('area_by_parent').on(table.parentAreaId),
    index('area_by_full_name').on(table.clientId, sql`natural_key(full_name)`, table.areaId),
    index('area_by_holiday_calendar').on(table.holidayCalendarId).where(sql`holiday_calendar_id is not null`),
    index('area_by_site').on(table.siteId),
    check('area_time_zone_on_sites_only', sql`(parent_area_id is null) = (time_zone is not null)`),
    ...siteBoundPolicies(),
  ],
)

export function areaReference(name: string, table: { clientId: PgColumn }, column: PgColumn) {
  return reference(name, [table, column], [area, area.areaId])
}

/** For a piece of hardware, which stands in an area. */
export const placedColumns = () => ({
  clientId: clientColumn(),
  siteId: uuid().notNull(),
  areaId: uuid().notNull(),
  name: text().notNull(),
})
