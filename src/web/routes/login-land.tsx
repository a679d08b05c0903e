import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { LoginLandPage } from '#features/session/notice-pages.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/login-land')({
  validateSearch: searchParams('next'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <LoginLandPage next={Route.useSearch().next} />
}
