import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditAnnouncement } from '#features/announcements/announcement-forms.tsx'

export const Route = createFileRoute('/_app/settings/announcement/$announcementId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { announcementId } = Route.useParams()
  return <EditAnnouncement announcementId={announcementId} />
}
