import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditApiKey } from '#features/api-keys/api-key-forms.tsx'

export const Route = createFileRoute('/_app/settings/api-key/$apiKeyId/edit')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  const { apiKeyId } = Route.useParams()
  return <EditApiKey apiKeyId={apiKeyId} />
}
