import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditHolidayCalendar } from '#features/holidays/calendar-forms.tsx'

export const Route = createFileRoute('/_app/management/holiday-calendar/$holidayCalendarId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { holidayCalendarId } = Route.useParams()
  return <EditHolidayCalendar holidayCalendarId={holidayCalendarId} />
}
