import { createFileRoute } from '@tanstack/react-router'
import { LockdownPage } from '#features/lockdown/lockdown-page.tsx'

export const Route = createFileRoute('/_app/monitoring/lockdown')({ component: LockdownPage })
