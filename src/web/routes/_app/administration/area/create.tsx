import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CreateArea } from '#features/areas/area-forms.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/administration/area/create')({
  validateSearch: searchParams('parentAreaId'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <CreateArea {...Route.useSearch()} />
}
