import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditZone } from '#features/zones/zone-forms.tsx'

export const Route = createFileRoute('/_app/administration/zone/$zoneId/edit')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { zoneId } = Route.useParams()
  return <EditZone zoneId={zoneId} />
}
