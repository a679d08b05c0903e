import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteGroup } from '#features/groups/group-forms.tsx'

export const Route = createFileRoute('/_app/administration/group/$groupId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { groupId } = Route.useParams()
  return <DeleteGroup groupId={groupId} />
}
