import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditClient } from '#features/clients/client-forms.tsx'

export const Route = createFileRoute('/_app/management/client/$clientId/edit')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { clientId } = Route.useParams()
  return <EditClient clientId={clientId} />
}
