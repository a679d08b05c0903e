import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ClientPage } from '#features/clients/client-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/configuration/client/$clientId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { clientId } = Route.useParams()
  return (
    <RecordRoute key={clientId}>
      <ClientPage clientId={clientId} />
    </RecordRoute>
  )
}
