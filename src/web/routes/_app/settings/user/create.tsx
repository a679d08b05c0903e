import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CreateUser } from '#features/users/create-user.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/settings/user/create')({
  validateSearch: searchParams('roleId'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <CreateUser {...Route.useSearch()} />
}
