import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CreateFob } from '#features/fobs/fob-forms.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/administration/$noun/create')({
  validateSearch: searchParams('keycode', 'numberPlate', 'personId', 'areaId'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <CreateFob {...Route.useSearch()} />
}
