import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DOOR_TYPES } from '#features/look-ups/kinds.tsx'
import { DeleteLookUp } from '#features/look-ups/look-up-forms.tsx'

export const Route = createFileRoute('/_app/configuration/door-type/$doorTypeId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { doorTypeId } = Route.useParams()
  return <DeleteLookUp kind={DOOR_TYPES} id={doorTypeId} />
}
