import { createFileRoute } from '@tanstack/react-router'
import { DataRequestsPage } from '#features/privacy/data-requests-page.tsx'

export const Route = createFileRoute('/_app/settings/data-requests')({ component: DataRequestsPage })
