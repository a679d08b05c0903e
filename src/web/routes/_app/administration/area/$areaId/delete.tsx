import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteArea } from '#features/areas/area-forms.tsx'

export const Route = createFileRoute('/_app/administration/area/$areaId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <DeleteArea areaId={areaId} />
}
