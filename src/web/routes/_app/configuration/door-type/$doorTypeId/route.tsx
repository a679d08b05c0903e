import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DOOR_TYPES } from '#features/look-ups/kinds.tsx'
import { LookUpPage } from '#features/look-ups/look-up-pages.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/configuration/door-type/$doorTypeId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { doorTypeId } = Route.useParams()
  return (
    <RecordRoute key={doorTypeId}>
      <LookUpPage kind={DOOR_TYPES} id={doorTypeId} />
    </RecordRoute>
  )
}
