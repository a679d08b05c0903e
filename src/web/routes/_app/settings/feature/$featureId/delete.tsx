import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteFeature } from '#features/features/feature-forms.tsx'

export const Route = createFileRoute('/_app/settings/feature/$featureId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { featureId } = Route.useParams()
  return <DeleteFeature featureId={featureId} />
}
