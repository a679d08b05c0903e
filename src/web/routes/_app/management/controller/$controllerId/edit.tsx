import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditController } from '#features/controllers/controller-forms.tsx'

export const Route = createFileRoute('/_app/management/controller/$controllerId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { controllerId } = Route.useParams()
  return <EditController controllerId={controllerId} />
}
