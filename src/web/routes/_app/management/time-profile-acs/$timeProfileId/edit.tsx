import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditAcsProfile } from '#features/time-profiles/acs/acs-forms.tsx'

export const Route = createFileRoute('/_app/management/time-profile-acs/$timeProfileId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { timeProfileId } = Route.useParams()
  return <EditAcsProfile timeProfileId={timeProfileId} />
}
