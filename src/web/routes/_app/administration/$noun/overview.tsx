import { createFileRoute } from '@tanstack/react-router'
import { FobOverviewPage } from '#features/fobs/overview-page.tsx'

export const Route = createFileRoute('/_app/administration/$noun/overview')({ component: FobOverviewPage })
