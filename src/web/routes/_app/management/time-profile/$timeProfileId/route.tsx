import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { TimeProfilePage } from '#features/time-profiles/time-profile-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/management/time-profile/$timeProfileId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { timeProfileId } = Route.useParams()
  return (
    <RecordRoute key={timeProfileId}>
      <TimeProfilePage timeProfileId={timeProfileId} />
    </RecordRoute>
  )
}
