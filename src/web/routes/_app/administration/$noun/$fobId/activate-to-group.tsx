import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ActivateFobToGroup } from '#features/fobs/fob-access-forms.tsx'

export const Route = createFileRoute('/_app/administration/$noun/$fobId/activate-to-group')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { fobId } = Route.useParams()
  return <ActivateFobToGroup fobId={fobId} />
}
