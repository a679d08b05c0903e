import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CreateTokens } from '#features/areas/create-tokens-form.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/administration/area/$areaId/create-tokens')({
  validateSearch: searchParams('areaTypeId'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { areaId } = Route.useParams()
  return <CreateTokens areaId={areaId} areaTypeId={Route.useSearch().areaTypeId} />
}
