import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ChooseHolidayCalendar } from '#features/areas/place-forms.tsx'

export const Route = createFileRoute('/_app/administration/area/$areaId/holiday-calendar')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <ChooseHolidayCalendar areaId={areaId} />
}
