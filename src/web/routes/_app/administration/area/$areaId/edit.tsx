import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditArea } from '#features/areas/area-forms.tsx'

export const Route = createFileRoute('/_app/administration/area/$areaId/edit')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <EditArea areaId={areaId} />
}
