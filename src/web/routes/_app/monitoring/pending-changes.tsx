import { createFileRoute } from '@tanstack/react-router'
import { PendingChangesPage } from '#features/pending/pending-changes-page.tsx'

export const Route = createFileRoute('/_app/monitoring/pending-changes')({ component: PendingChangesPage })
