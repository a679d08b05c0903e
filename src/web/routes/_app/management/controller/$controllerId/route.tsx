import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ControllerPage } from '#features/controllers/controller-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/management/controller/$controllerId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { controllerId } = Route.useParams()
  return (
    <RecordRoute key={controllerId}>
      <ControllerPage controllerId={controllerId} />
    </RecordRoute>
  )
}
