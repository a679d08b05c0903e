import { createFileRoute } from '@tanstack/react-router'
import { CreateCustomer } from '#features/clients/client-forms.tsx'

export const Route = createFileRoute('/_app/management/client/create-installer-client')({
  component: CreateCustomer,
})
