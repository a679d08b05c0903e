import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { UserGroupPage } from '#features/user-groups/user-group-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/user-group/$roleId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { roleId } = Route.useParams()
  return (
    <RecordRoute key={roleId}>
      <UserGroupPage roleId={roleId} />
    </RecordRoute>
  )
}
