import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ReferencePage } from '#features/registration/reference-page.tsx'

export const Route = createFileRoute('/register/$reference')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  return <ReferencePage reference={Route.useParams().reference} />
}
