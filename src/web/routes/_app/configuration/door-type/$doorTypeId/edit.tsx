import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DOOR_TYPES } from '#features/look-ups/kinds.tsx'
import { EditLookUp } from '#features/look-ups/look-up-forms.tsx'

export const Route = createFileRoute('/_app/configuration/door-type/$doorTypeId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { doorTypeId } = Route.useParams()
  return <EditLookUp kind={DOOR_TYPES} id={doorTypeId} />
}
