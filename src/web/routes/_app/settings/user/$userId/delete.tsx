import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteUser } from '#features/users/user-forms.tsx'

export const Route = createFileRoute('/_app/settings/user/$userId/delete')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { userId } = Route.useParams()
  return <DeleteUser userId={userId} />
}
