import { createFileRoute } from '@tanstack/react-router'
import { AcsProfilesPage } from '#features/time-profiles/acs/acs-profiles-page.tsx'

export const Route = createFileRoute('/_app/management/time-profile-acs/')({ component: AcsProfilesPage })
