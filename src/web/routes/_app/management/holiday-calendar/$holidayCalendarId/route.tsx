import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { HolidayCalendarPage } from '#features/holidays/calendar-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/management/holiday-calendar/$holidayCalendarId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { holidayCalendarId } = Route.useParams()
  return (
    <RecordRoute key={holidayCalendarId}>
      <HolidayCalendarPage holidayCalendarId={holidayCalendarId} />
    </RecordRoute>
  )
}
