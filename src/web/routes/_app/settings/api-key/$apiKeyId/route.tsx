import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ApiKeyPage } from '#features/api-keys/api-key-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/api-key/$apiKeyId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { apiKeyId } = Route.useParams()
  return (
    <RecordRoute key={apiKeyId}>
      <ApiKeyPage apiKeyId={apiKeyId} />
    </RecordRoute>
  )
}
