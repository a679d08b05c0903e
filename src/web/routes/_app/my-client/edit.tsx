import { createFileRoute } from '@tanstack/react-router'
import { EditMyClient } from '#features/clients/client-forms.tsx'

export const Route = createFileRoute('/_app/my-client/edit')({ component: EditMyClient })
