import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EventPage } from '#features/events/event-page.tsx'

export const Route = createFileRoute('/_app/monitoring/event/$eventId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { eventId } = Route.useParams()
  return <EventPage eventId={eventId} />
}
