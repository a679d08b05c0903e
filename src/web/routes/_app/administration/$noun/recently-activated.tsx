import { createFileRoute } from '@tanstack/react-router'
import { RecentlyActivatedPage } from '#features/fobs/recent-pages.tsx'

export const Route = createFileRoute('/_app/administration/$noun/recently-activated')({
  component: RecentlyActivatedPage,
})
