import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { RenewEngineer } from '#features/relationships/renew-engineer-form.tsx'

export const Route = createFileRoute('/_app/administration/area/$areaId/renew-engineer')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <RenewEngineer areaId={areaId} />
}
