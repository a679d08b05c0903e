import { createFileRoute } from '@tanstack/react-router'
import { DoorsPage } from '#features/doors/doors-page.tsx'

export const Route = createFileRoute('/_app/management/doors')({ component: DoorsPage })
