import { createFileRoute } from '@tanstack/react-router'
import { ApiReferencePage } from '#features/api-reference/api-reference-page.tsx'

export const Route = createFileRoute('/_app/settings/api-reference')({ component: ApiReferencePage })
