import { createFileRoute } from '@tanstack/react-router'
import { ExpiringFobsPage } from '#features/fobs/expiring-page.tsx'

export const Route = createFileRoute('/_app/administration/$noun/expiring')({ component: ExpiringFobsPage })
