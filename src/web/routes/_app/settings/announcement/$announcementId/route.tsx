import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { AnnouncementPage } from '#features/announcements/announcement-pages.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/announcement/$announcementId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { announcementId } = Route.useParams()
  return (
    <RecordRoute key={announcementId}>
      <AnnouncementPage announcementId={announcementId} />
    </RecordRoute>
  )
}
