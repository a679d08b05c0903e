import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditRelationships } from '#features/relationships/edit-relationships.tsx'

export const Route = createFileRoute('/_app/configuration/client/$clientId/edit-contractor-relationships')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { clientId } = Route.useParams()
  return <EditRelationships clientId={clientId} kind="contractor" />
}
