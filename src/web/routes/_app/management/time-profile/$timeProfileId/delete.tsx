import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteTimeProfile } from '#features/time-profiles/time-profile-forms.tsx'

export const Route = createFileRoute('/_app/management/time-profile/$timeProfileId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { timeProfileId } = Route.useParams()
  return <DeleteTimeProfile timeProfileId={timeProfileId} />
}
