import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { fobColours } from '#features/look-ups/kinds.tsx'
import { EditLookUp } from '#features/look-ups/look-up-forms.tsx'

export const Route = createFileRoute('/_app/configuration/token-colour/$fobColourId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { fobColourId } = Route.useParams()
  return <EditLookUp kind={fobColours('token')} id={fobColourId} />
}
