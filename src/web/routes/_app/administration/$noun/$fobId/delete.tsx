import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteFob } from '#features/fobs/fob-forms.tsx'

export const Route = createFileRoute('/_app/administration/$noun/$fobId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { fobId } = Route.useParams()
  return <DeleteFob fobId={fobId} />
}
