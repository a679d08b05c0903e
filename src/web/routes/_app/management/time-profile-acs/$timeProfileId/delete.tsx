import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteAcsProfile } from '#features/time-profiles/acs/acs-forms.tsx'

export const Route = createFileRoute('/_app/management/time-profile-acs/$timeProfileId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { timeProfileId } = Route.useParams()
  return <DeleteAcsProfile timeProfileId={timeProfileId} />
}
