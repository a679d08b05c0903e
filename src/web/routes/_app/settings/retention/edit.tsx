import { createFileRoute } from '@tanstack/react-router'
import { PeriodsForm } from '#features/retention/periods-form.tsx'

export const Route = createFileRoute('/_app/settings/retention/edit')({ component: PeriodsForm })
