import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { GrantAccess } from '#features/relationships/grant-access-form.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/settings/engineer/grant-access')({
  validateSearch: searchParams('installerId', 'siteId'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <GrantAccess {...Route.useSearch()} />
}
