import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteUserLink } from '#features/user-links/user-link-forms.tsx'

export const Route = createFileRoute('/_app/settings/user-link/$userLinkId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { userLinkId } = Route.useParams()
  return <DeleteUserLink userLinkId={userLinkId} />
}
