import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditAreaType } from '#features/area-types/area-type-forms.tsx'

export const Route = createFileRoute('/_app/configuration/area-type/$areaTypeId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaTypeId } = Route.useParams()
  return <EditAreaType areaTypeId={areaTypeId} />
}
