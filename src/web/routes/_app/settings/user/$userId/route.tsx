import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { UserPage } from '#features/users/user-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/user/$userId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { userId } = Route.useParams()
  return (
    <RecordRoute key={userId}>
      <UserPage userId={userId} />
    </RecordRoute>
  )
}
