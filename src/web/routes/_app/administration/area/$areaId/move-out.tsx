import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { MoveOut } from '#features/households/move-forms.tsx'

export const Route = createFileRoute('/_app/administration/area/$areaId/move-out')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <MoveOut areaId={areaId} />
}
