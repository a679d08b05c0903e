import { createFileRoute } from '@tanstack/react-router'
import { FeaturesPage } from '#features/features/features-page.tsx'

export const Route = createFileRoute('/_app/settings/features')({ component: FeaturesPage })
