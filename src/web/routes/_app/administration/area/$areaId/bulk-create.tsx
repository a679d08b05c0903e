import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { BulkCreateAreas } from '#features/areas/bulk-create-form.tsx'

export const Route = createFileRoute('/_app/administration/area/$areaId/bulk-create')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <BulkCreateAreas areaId={areaId} />
}
