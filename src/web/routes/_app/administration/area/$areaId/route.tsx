import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { AreaPage } from '#features/areas/area-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/administration/area/$areaId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return (
    <RecordRoute key={areaId}>
      <AreaPage areaId={areaId} />
    </RecordRoute>
  )
}
