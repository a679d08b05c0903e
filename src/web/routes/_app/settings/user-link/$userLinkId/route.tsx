import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { UserLinkPage } from '#features/user-links/user-link-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/user-link/$userLinkId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { userLinkId } = Route.useParams()
  return (
    <RecordRoute key={userLinkId}>
      <UserLinkPage userLinkId={userLinkId} />
    </RecordRoute>
  )
}
