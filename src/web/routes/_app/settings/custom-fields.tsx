import { createFileRoute } from '@tanstack/react-router'
import { CustomFieldsPage } from '#features/custom-fields/custom-field-pages.tsx'

export const Route = createFileRoute('/_app/settings/custom-fields')({ component: CustomFieldsPage })
