import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditAccessDoors } from '#features/groups/edit-access-doors.tsx'

export const Route = createFileRoute('/_app/administration/group/$groupId/edit-access-doors')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { groupId } = Route.useParams()
  return <EditAccessDoors groupId={groupId} />
}
