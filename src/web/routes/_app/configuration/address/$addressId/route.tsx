import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { AddressPage } from '#features/clients/address-pages.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/configuration/address/$addressId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { addressId } = Route.useParams()
  return (
    <RecordRoute key={addressId}>
      <AddressPage addressId={addressId} />
    </RecordRoute>
  )
}
