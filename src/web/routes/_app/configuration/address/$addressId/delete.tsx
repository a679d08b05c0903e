import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteAddress } from '#features/clients/address-forms.tsx'

export const Route = createFileRoute('/_app/configuration/address/$addressId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { addressId } = Route.useParams()
  return <DeleteAddress addressId={addressId} />
}
