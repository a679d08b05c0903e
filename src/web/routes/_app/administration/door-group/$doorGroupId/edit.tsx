import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditDoorGroup } from '#features/door-groups/door-group-forms.tsx'

export const Route = createFileRoute('/_app/administration/door-group/$doorGroupId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { doorGroupId } = Route.useParams()
  return <EditDoorGroup doorGroupId={doorGroupId} />
}
