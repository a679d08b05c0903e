import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EngineerPage } from '#features/relationships/engineer-page.tsx'

export const Route = createFileRoute('/_app/settings/engineer/$engineerId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { engineerId } = Route.useParams()
  return <EngineerPage engineerId={engineerId} />
}
