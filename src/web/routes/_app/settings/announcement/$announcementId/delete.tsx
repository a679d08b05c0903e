import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteAnnouncement } from '#features/announcements/announcement-forms.tsx'

export const Route = createFileRoute('/_app/settings/announcement/$announcementId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { announcementId } = Route.useParams()
  return <DeleteAnnouncement announcementId={announcementId} />
}
