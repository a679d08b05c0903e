import { createFileRoute } from '@tanstack/react-router'
import { AuditLogPage } from '#features/audit/audit-log-page.tsx'

export const Route = createFileRoute('/_app/settings/audit-log')({ component: AuditLogPage })
