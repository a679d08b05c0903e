import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { fobTypes } from '#features/look-ups/kinds.tsx'
import { DeleteLookUp } from '#features/look-ups/look-up-forms.tsx'

export const Route = createFileRoute('/_app/configuration/fob-type/$fobTypeId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { fobTypeId } = Route.useParams()
  return <DeleteLookUp kind={fobTypes('fob')} id={fobTypeId} />
}
