import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DataRequestPage } from '#features/privacy/data-request-page.tsx'

export const Route = createFileRoute('/_app/settings/data-request/$personId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { personId } = Route.useParams()
  return <DataRequestPage key={personId} personId={personId} />
}
