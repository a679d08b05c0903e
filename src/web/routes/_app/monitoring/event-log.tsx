import { createFileRoute } from '@tanstack/react-router'
import { EventLogPage } from '#features/events/event-log-page.tsx'

export const Route = createFileRoute('/_app/monitoring/event-log')({ component: EventLogPage })
