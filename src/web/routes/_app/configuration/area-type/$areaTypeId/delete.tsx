import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteAreaType } from '#features/area-types/area-type-forms.tsx'

export const Route = createFileRoute('/_app/configuration/area-type/$areaTypeId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaTypeId } = Route.useParams()
  return <DeleteAreaType areaTypeId={areaTypeId} />
}
