import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { MoveArea } from '#features/areas/place-forms.tsx'

export const Route = createFileRoute('/_app/administration/area/$areaId/move')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <MoveArea areaId={areaId} />
}
