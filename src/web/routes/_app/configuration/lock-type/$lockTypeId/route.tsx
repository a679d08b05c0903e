import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { LOCK_TYPES } from '#features/look-ups/kinds.tsx'
import { LookUpPage } from '#features/look-ups/look-up-pages.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/configuration/lock-type/$lockTypeId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { lockTypeId } = Route.useParams()
  return (
    <RecordRoute key={lockTypeId}>
      <LookUpPage kind={LOCK_TYPES} id={lockTypeId} />
    </RecordRoute>
  )
}
