import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { FobPage } from '#features/fobs/fob-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/administration/$noun/$fobId')({
  validateSearch: searchParams('replaces'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { fobId } = Route.useParams()
  return (
    <RecordRoute key={fobId}>
      <FobPage fobId={fobId} replaces={Route.useSearch().replaces} />
    </RecordRoute>
  )
}
