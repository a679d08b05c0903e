import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteWebhook } from '#features/webhooks/webhook-forms.tsx'

export const Route = createFileRoute('/_app/settings/webhook/$webhookId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { webhookId } = Route.useParams()
  return <DeleteWebhook webhookId={webhookId} />
}
