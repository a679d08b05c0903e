import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CreateGroup } from '#features/groups/group-forms.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/administration/group/create')({
  validateSearch: searchParams('parentGroupId'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <CreateGroup {...Route.useSearch()} />
}
