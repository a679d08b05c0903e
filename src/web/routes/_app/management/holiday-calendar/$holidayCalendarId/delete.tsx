import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteHolidayCalendar } from '#features/holidays/calendar-forms.tsx'

export const Route = createFileRoute('/_app/management/holiday-calendar/$holidayCalendarId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { holidayCalendarId } = Route.useParams()
  return <DeleteHolidayCalendar holidayCalendarId={holidayCalendarId} />
}
