import { createFileRoute } from '@tanstack/react-router'
import { HolidayCalendarsPage } from '#features/holidays/calendars-page.tsx'

export const Route = createFileRoute('/_app/management/holiday-calendars')({
  component: HolidayCalendarsPage,
})
