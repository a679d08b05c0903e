import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditFeature } from '#features/features/feature-forms.tsx'

export const Route = createFileRoute('/_app/settings/feature/$featureId/edit')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { featureId } = Route.useParams()
  return <EditFeature featureId={featureId} />
}
