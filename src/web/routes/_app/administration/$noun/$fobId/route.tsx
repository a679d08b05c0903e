import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { FobPage } from '#features/fobs/fob-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/administration/$noun/$fobId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { fobId } = Route.useParams()
  return (
    <RecordRoute key={fobId}>
      <FobPage fobId={fobId} />
    </RecordRoute>
  )
}
