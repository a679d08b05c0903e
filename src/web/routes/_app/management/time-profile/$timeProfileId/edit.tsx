import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditTimeProfile } from '#features/time-profiles/time-profile-forms.tsx'

export const Route = createFileRoute('/_app/management/time-profile/$timeProfileId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { timeProfileId } = Route.useParams()
  return <EditTimeProfile timeProfileId={timeProfileId} />
}
