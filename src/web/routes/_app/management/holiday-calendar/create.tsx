import { createFileRoute } from '@tanstack/react-router'
import { CreateHolidayCalendar } from '#features/holidays/calendar-forms.tsx'

export const Route = createFileRoute('/_app/management/holiday-calendar/create')({
  component: CreateHolidayCalendar,
})
