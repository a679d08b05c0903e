import { createFileRoute } from '@tanstack/react-router'
import { TimeProfilesPage } from '#features/time-profiles/time-profiles-page.tsx'

export const Route = createFileRoute('/_app/management/time-profiles')({ component: TimeProfilesPage })
