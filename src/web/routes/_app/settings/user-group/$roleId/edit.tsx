import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditUserGroup } from '#features/user-groups/user-group-forms.tsx'

export const Route = createFileRoute('/_app/settings/user-group/$roleId/edit')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { roleId } = Route.useParams()
  return <EditUserGroup roleId={roleId} />
}
