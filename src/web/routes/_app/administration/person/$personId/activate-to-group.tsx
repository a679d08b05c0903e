import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ActivatePersonToGroup } from '#features/people/person-access-forms.tsx'

export const Route = createFileRoute('/_app/administration/person/$personId/activate-to-group')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { personId } = Route.useParams()
  return <ActivatePersonToGroup personId={personId} />
}
