import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { MoveHousehold } from '#features/households/move-forms.tsx'

export const Route = createFileRoute('/_app/administration/area/$areaId/move-household')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <MoveHousehold areaId={areaId} />
}
