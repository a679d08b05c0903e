import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { GroupActivate } from '#features/areas/group-activate-form.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/administration/area/$areaId/group-activate')({
  validateSearch: searchParams('issuedAt'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <GroupActivate areaId={areaId} issuedAt={Route.useSearch().issuedAt} />
}
