import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { PersonPage } from '#features/people/person-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/administration/person/$personId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { personId } = Route.useParams()
  return (
    <RecordRoute key={personId}>
      <PersonPage personId={personId} />
    </RecordRoute>
  )
}
