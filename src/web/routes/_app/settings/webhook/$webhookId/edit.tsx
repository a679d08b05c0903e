import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditWebhook } from '#features/webhooks/webhook-forms.tsx'

export const Route = createFileRoute('/_app/settings/webhook/$webhookId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { webhookId } = Route.useParams()
  return <EditWebhook webhookId={webhookId} />
}
