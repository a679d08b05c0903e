import { sql } from 'drizzle-orm'
import { integer, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import type { DayPeriod, HolidayRule } from '#domain/time/holidays.ts'
import type { Period } from '#domain/time/time-profile.ts'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

export const timeProfile = pgTable(
  'time_profile',
  {
    timeProfileId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    profileNumber: integer().notNull(),
    periods: jsonb().$type<Period[]>().notNull(),
    onHolidays: text().$type<HolidayRule>().notNull().default('usual'),
    /** Empty unless it has its own periods on holidays. */
    holidayPeriods: jsonb().$type<DayPeriod[]>().notNull().default([]),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.timeProfileId),
    uniqueIndex('time_profile_name_unique').on(table.clientId, sql`lower(name)`),
    uniqueIndex('time_profile_number_unique').on(table.clientId, table.profileNumber),
    ...clientWidePolicies(),
  ],
)
