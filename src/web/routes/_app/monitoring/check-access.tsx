import { createFileRoute } from '@tanstack/react-router'
import { CheckAccessPage } from '#features/access/check-access-page.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/monitoring/check-access')({
  validateSearch: searchParams('fobId', 'doorId', 'at', 'direction'),
  component: CheckAccessPage,
})
