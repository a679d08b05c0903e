import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditUserLink } from '#features/user-links/user-link-forms.tsx'

export const Route = createFileRoute('/_app/settings/user-link/$userLinkId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { userLinkId } = Route.useParams()
  return <EditUserLink userLinkId={userLinkId} />
}
