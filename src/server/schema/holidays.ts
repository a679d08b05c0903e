import { sql } from 'drizzle-orm'
import { jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import type { Division } from '#domain/time/bank-holidays.ts'
import type { OwnDay } from '#domain/time/holidays.ts'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

export const holidayCalendar = pgTable(
  'holiday_calendar',
  {
    holidayCalendarId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    /** Whose bank holidays it starts from, if anyone's. */
    division: text().$type<Division>(),
    ownDays: jsonb().$type<OwnDay[]>().notNull().default([]),
    /** The dates of bank holidays that are not kept. */
    removedDays: jsonb().$type<string[]>().notNull().default([]),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.holidayCalendarId),
    uniqueIndex('holiday_calendar_name_unique').on(table.clientId, sql`lower(name)`),
    ...clientWidePolicies(),
  ],
)
