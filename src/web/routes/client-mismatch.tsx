import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ClientMismatchPage } from '#features/switching/public/client-mismatch-page.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/client-mismatch')({
  validateSearch: searchParams('from', 'clientId'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <ClientMismatchPage {...Route.useSearch()} />
}
