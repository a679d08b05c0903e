import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteUserGroup } from '#features/user-groups/user-group-forms.tsx'

export const Route = createFileRoute('/_app/settings/user-group/$roleId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { roleId } = Route.useParams()
  return <DeleteUserGroup roleId={roleId} />
}
