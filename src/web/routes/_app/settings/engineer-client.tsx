import { createFileRoute } from '@tanstack/react-router'
import { CustomersPage } from '#features/relationships/customer-pages.tsx'

export const Route = createFileRoute('/_app/settings/engineer-client')({ component: CustomersPage })
