import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DoorGroupPage } from '#features/door-groups/door-group-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/administration/door-group/$doorGroupId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { doorGroupId } = Route.useParams()
  return (
    <RecordRoute key={doorGroupId}>
      <DoorGroupPage doorGroupId={doorGroupId} />
    </RecordRoute>
  )
}
