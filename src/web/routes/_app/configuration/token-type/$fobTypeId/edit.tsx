import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { fobTypes } from '#features/look-ups/kinds.tsx'
import { EditLookUp } from '#features/look-ups/look-up-forms.tsx'

export const Route = createFileRoute('/_app/configuration/token-type/$fobTypeId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { fobTypeId } = Route.useParams()
  return <EditLookUp kind={fobTypes('token')} id={fobTypeId} />
}
