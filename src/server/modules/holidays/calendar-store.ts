import { RecordStore } from '#platform/records/record-store.ts'
import { holidayCalendar } from '#schema/holidays.ts'

export type CalendarRow = typeof holidayCalendar.$inferSelect

export const NAME_IN_USE = 'Name is already used by another holiday calendar'

export const calendars = new RecordStore(holidayCalendar, {
  label: (row) => row.name,
  clashes: { holiday_calendar_name_unique: { property: 'name', message: NAME_IN_USE } },
})
