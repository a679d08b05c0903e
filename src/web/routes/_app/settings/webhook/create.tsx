import { createFileRoute } from '@tanstack/react-router'
import { CreateWebhook } from '#features/webhooks/webhook-forms.tsx'

export const Route = createFileRoute('/_app/settings/webhook/create')({
  component: CreateWebhook,
})
