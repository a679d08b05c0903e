import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditFobActivation } from '#features/fobs/fob-access-forms.tsx'

export const Route = createFileRoute('/_app/administration/$noun/$fobId/edit-activation/$activationId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { fobId, activationId } = Route.useParams()
  return <EditFobActivation fobId={fobId} activationId={activationId} />
}
