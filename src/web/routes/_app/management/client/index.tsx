import { createFileRoute } from '@tanstack/react-router'
import { CustomersPage } from '#features/clients/clients-page.tsx'

export const Route = createFileRoute('/_app/management/client/')({ component: CustomersPage })
