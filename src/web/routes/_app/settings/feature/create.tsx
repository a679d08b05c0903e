import { createFileRoute } from '@tanstack/react-router'
import { CreateFeature } from '#features/features/feature-forms.tsx'

export const Route = createFileRoute('/_app/settings/feature/create')({ component: CreateFeature })
