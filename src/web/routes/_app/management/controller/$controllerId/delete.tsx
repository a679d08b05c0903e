import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteController } from '#features/controllers/controller-forms.tsx'

export const Route = createFileRoute('/_app/management/controller/$controllerId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { controllerId } = Route.useParams()
  return <DeleteController controllerId={controllerId} />
}
