import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { AssignCredentials } from '#features/people/person-access-forms.tsx'

export const Route = createFileRoute('/_app/administration/person/$personId/assign-credentials')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { personId } = Route.useParams()
  return <AssignCredentials personId={personId} />
}
