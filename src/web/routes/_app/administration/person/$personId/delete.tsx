import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeletePerson } from '#features/people/person-forms.tsx'

export const Route = createFileRoute('/_app/administration/person/$personId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { personId } = Route.useParams()
  return <DeletePerson personId={personId} />
}
