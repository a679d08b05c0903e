import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditAddress } from '#features/clients/address-forms.tsx'

export const Route = createFileRoute('/_app/configuration/address/$addressId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { addressId } = Route.useParams()
  return <EditAddress addressId={addressId} />
}
