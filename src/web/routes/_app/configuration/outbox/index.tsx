import { createFileRoute } from '@tanstack/react-router'
import { OutboxPage } from '#features/outbox/outbox-page.tsx'

export const Route = createFileRoute('/_app/configuration/outbox/')({ component: OutboxPage })
