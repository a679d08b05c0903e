import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteZone } from '#features/zones/zone-forms.tsx'

export const Route = createFileRoute('/_app/administration/zone/$zoneId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { zoneId } = Route.useParams()
  return <DeleteZone zoneId={zoneId} />
}
