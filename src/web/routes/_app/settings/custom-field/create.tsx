import { createFileRoute } from '@tanstack/react-router'
import { CreateCustomField } from '#features/custom-fields/custom-field-forms.tsx'

export const Route = createFileRoute('/_app/settings/custom-field/create')({ component: CreateCustomField })
