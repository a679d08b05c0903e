import { createFileRoute } from '@tanstack/react-router'
import { CreateClient } from '#features/clients/client-forms.tsx'

export const Route = createFileRoute('/_app/configuration/client/create')({ component: CreateClient })
