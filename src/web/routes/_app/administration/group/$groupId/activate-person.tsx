import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ActivatePerson } from '#features/groups/group-forms.tsx'

export const Route = createFileRoute('/_app/administration/group/$groupId/activate-person')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { groupId } = Route.useParams()
  return <ActivatePerson groupId={groupId} />
}
