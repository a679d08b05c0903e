import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { GroupPage } from '#features/groups/group-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/administration/group/$groupId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { groupId } = Route.useParams()
  return (
    <RecordRoute key={groupId}>
      <GroupPage groupId={groupId} />
    </RecordRoute>
  )
}
