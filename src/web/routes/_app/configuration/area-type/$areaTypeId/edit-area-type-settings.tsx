import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditAreaTypeSettings } from '#features/area-types/area-type-forms.tsx'

export const Route = createFileRoute('/_app/configuration/area-type/$areaTypeId/edit-area-type-settings')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaTypeId } = Route.useParams()
  return <EditAreaTypeSettings areaTypeId={areaTypeId} />
}
