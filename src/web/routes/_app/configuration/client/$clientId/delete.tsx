import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteClient } from '#features/clients/delete-client.tsx'

export const Route = createFileRoute('/_app/configuration/client/$clientId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { clientId } = Route.useParams()
  return <DeleteClient clientId={clientId} />
}
