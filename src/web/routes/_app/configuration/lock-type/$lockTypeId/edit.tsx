import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { LOCK_TYPES } from '#features/look-ups/kinds.tsx'
import { EditLookUp } from '#features/look-ups/look-up-forms.tsx'

export const Route = createFileRoute('/_app/configuration/lock-type/$lockTypeId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { lockTypeId } = Route.useParams()
  return <EditLookUp kind={LOCK_TYPES} id={lockTypeId} />
}
