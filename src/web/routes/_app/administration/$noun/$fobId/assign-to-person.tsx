import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { AssignFobToPerson } from '#features/fobs/fob-access-forms.tsx'

export const Route = createFileRoute('/_app/administration/$noun/$fobId/assign-to-person')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { fobId } = Route.useParams()
  return <AssignFobToPerson fobId={fobId} />
}
