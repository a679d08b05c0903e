import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteDoor } from '#features/doors/door-forms.tsx'

export const Route = createFileRoute('/_app/management/door/$doorId/delete')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { doorId } = Route.useParams()
  return <DeleteDoor doorId={doorId} />
}
