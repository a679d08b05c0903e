import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditFob } from '#features/fobs/fob-forms.tsx'

export const Route = createFileRoute('/_app/administration/$noun/$fobId/edit')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { fobId } = Route.useParams()
  return <EditFob fobId={fobId} />
}
