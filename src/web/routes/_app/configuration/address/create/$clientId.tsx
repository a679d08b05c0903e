import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CreateAddress } from '#features/clients/address-forms.tsx'

export const Route = createFileRoute('/_app/configuration/address/create/$clientId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { clientId } = Route.useParams()
  return <CreateAddress clientId={clientId} />
}
