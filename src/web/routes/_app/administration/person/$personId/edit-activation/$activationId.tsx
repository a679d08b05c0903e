import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditPersonActivation } from '#features/people/person-fob-forms.tsx'

export const Route = createFileRoute('/_app/administration/person/$personId/edit-activation/$activationId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { personId, activationId } = Route.useParams()
  return <EditPersonActivation personId={personId} activationId={activationId} />
}
