import { createFileRoute } from '@tanstack/react-router'
import { RecentlyDeactivatedPage } from '#features/fobs/recent-pages.tsx'

export const Route = createFileRoute('/_app/administration/$noun/recently-deactivated')({
  component: RecentlyDeactivatedPage,
})
