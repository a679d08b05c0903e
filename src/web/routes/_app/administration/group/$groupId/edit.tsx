import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditGroup } from '#features/groups/group-forms.tsx'

export const Route = createFileRoute('/_app/administration/group/$groupId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { groupId } = Route.useParams()
  return <EditGroup groupId={groupId} />
}
