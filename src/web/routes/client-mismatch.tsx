import { createFileRoute } from '@tanstack/react-router'
import { ClientMismatchPage } from '#features/session/notice-pages.tsx'

export const Route = createFileRoute('/client-mismatch')({ component: ClientMismatchPage })
