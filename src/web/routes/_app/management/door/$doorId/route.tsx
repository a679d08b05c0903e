import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DoorPage } from '#features/doors/door-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/management/door/$doorId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { doorId } = Route.useParams()
  return (
    <RecordRoute key={doorId}>
      <DoorPage doorId={doorId} />
    </RecordRoute>
  )
}
