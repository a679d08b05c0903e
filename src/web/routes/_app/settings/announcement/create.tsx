import { createFileRoute } from '@tanstack/react-router'
import { CreateAnnouncement } from '#features/announcements/announcement-forms.tsx'

export const Route = createFileRoute('/_app/settings/announcement/create')({ component: CreateAnnouncement })
