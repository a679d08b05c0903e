import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ReplacePersonsFob } from '#features/people/person-fob-forms.tsx'

export const Route = createFileRoute('/_app/administration/person/$personId/replace-fob')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { personId } = Route.useParams()
  return <ReplacePersonsFob personId={personId} />
}
