import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ReplaceFob } from '#features/fobs/fob-access-forms.tsx'

export const Route = createFileRoute('/_app/administration/$noun/$fobId/replace')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { fobId } = Route.useParams()
  return <ReplaceFob fobId={fobId} />
}
