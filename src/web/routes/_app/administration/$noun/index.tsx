import { createFileRoute } from '@tanstack/react-router'
import { FobsPage } from '#features/fobs/fobs-page.tsx'

export const Route = createFileRoute('/_app/administration/$noun/')({ component: FobsPage })
