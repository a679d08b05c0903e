import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { FeaturePage } from '#features/features/feature-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/feature/$featureId')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { featureId } = Route.useParams()
  return (
    <RecordRoute key={featureId}>
      <FeaturePage featureId={featureId} />
    </RecordRoute>
  )
}
