import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditDoor } from '#features/doors/door-forms.tsx'

export const Route = createFileRoute('/_app/management/door/$doorId/edit')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { doorId } = Route.useParams()
  return <EditDoor doorId={doorId} />
}
