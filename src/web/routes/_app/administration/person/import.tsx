import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { PersonImportPage } from '#features/imports/person-import-page.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/administration/person/import')({
  validateSearch: searchParams('importId'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <PersonImportPage importId={Route.useSearch().importId} />
}
