import { createFileRoute } from '@tanstack/react-router'
import { CreateAcsProfile } from '#features/time-profiles/acs/acs-forms.tsx'

export const Route = createFileRoute('/_app/management/time-profile-acs/create')({
  component: CreateAcsProfile,
})
