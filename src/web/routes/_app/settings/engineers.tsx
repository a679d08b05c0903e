import { createFileRoute } from '@tanstack/react-router'
import { EngineersPage } from '#features/relationships/engineers-page.tsx'

export const Route = createFileRoute('/_app/settings/engineers')({ component: EngineersPage })
