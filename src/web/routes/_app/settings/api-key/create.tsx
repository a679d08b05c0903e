import { createFileRoute } from '@tanstack/react-router'
import { CreateApiKey } from '#features/api-keys/api-key-forms.tsx'

export const Route = createFileRoute('/_app/settings/api-key/create')({ component: CreateApiKey })
