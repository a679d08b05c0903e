import { createFileRoute } from '@tanstack/react-router'
import { AnnouncementsPage } from '#features/announcements/announcement-pages.tsx'

export const Route = createFileRoute('/_app/settings/announcements')({ component: AnnouncementsPage })
