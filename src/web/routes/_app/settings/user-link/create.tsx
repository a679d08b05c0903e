import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CreateUserLink } from '#features/user-links/user-link-forms.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/settings/user-link/create')({
  validateSearch: searchParams('userId'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <CreateUserLink {...Route.useSearch()} />
}
