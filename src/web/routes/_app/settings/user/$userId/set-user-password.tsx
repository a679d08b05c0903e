import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { SetUserPassword } from '#features/users/user-forms.tsx'

export const Route = createFileRoute('/_app/settings/user/$userId/set-user-password')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { userId } = Route.useParams()
  return <SetUserPassword userId={userId} />
}
