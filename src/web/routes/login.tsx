import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { LoginPage } from '#features/session/login-page.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/login')({
  validateSearch: searchParams('next'),
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  return <LoginPage next={Route.useSearch().next} />
}
