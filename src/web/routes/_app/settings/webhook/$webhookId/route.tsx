import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { WebhookPage } from '#features/webhooks/webhook-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/webhook/$webhookId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { webhookId } = Route.useParams()
  return (
    <RecordRoute key={webhookId}>
      <WebhookPage webhookId={webhookId} />
    </RecordRoute>
  )
}
