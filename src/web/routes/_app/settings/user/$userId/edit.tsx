import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditUser } from '#features/users/user-forms.tsx'

export const Route = createFileRoute('/_app/settings/user/$userId/edit')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { userId } = Route.useParams()
  return <EditUser userId={userId} />
}
