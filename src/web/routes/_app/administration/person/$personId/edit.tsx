import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditPerson } from '#features/people/person-forms.tsx'

export const Route = createFileRoute('/_app/administration/person/$personId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { personId } = Route.useParams()
  return <EditPerson personId={personId} />
}
