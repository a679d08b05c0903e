import { createFileRoute } from '@tanstack/react-router'
import { FobsPage } from '#features/fobs/fobs-page.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/administration/$noun/')({
  validateSearch: searchParams('status', 'issued', 'validityState', 'kind', 'use'),
  component: FobsPage,
})
