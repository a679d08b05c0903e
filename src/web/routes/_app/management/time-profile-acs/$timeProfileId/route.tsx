import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { AcsProfilePage } from '#features/time-profiles/acs/acs-profile-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/management/time-profile-acs/$timeProfileId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { timeProfileId } = Route.useParams()
  return (
    <RecordRoute key={timeProfileId}>
      <AcsProfilePage timeProfileId={timeProfileId} />
    </RecordRoute>
  )
}
