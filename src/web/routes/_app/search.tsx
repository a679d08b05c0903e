import { createFileRoute } from '@tanstack/react-router'
import { SearchPage } from '#features/search/search-page.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/search')({
  validateSearch: searchParams('query', 'type', 'page'),
  component: SearchPage,
})
