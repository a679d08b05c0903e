import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ZonePage } from '#features/zones/zone-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/administration/zone/$zoneId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { zoneId } = Route.useParams()
  return (
    <RecordRoute key={zoneId}>
      <ZonePage zoneId={zoneId} />
    </RecordRoute>
  )
}
