import { createFileRoute } from '@tanstack/react-router'
import { CreateTimeProfile } from '#features/time-profiles/time-profile-forms.tsx'

export const Route = createFileRoute('/_app/management/time-profile/create')({ component: CreateTimeProfile })
