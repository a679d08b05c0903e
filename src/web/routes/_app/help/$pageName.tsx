import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ManualPage } from '#features/help/manual-page.tsx'

export const Route = createFileRoute('/_app/help/$pageName')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { pageName } = Route.useParams()
  return <ManualPage pageName={pageName} />
}
