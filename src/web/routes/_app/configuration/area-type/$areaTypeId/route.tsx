import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { AreaTypePage } from '#features/area-types/area-type-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/configuration/area-type/$areaTypeId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaTypeId } = Route.useParams()
  return (
    <RecordRoute key={areaTypeId}>
      <AreaTypePage areaTypeId={areaTypeId} />
    </RecordRoute>
  )
}
