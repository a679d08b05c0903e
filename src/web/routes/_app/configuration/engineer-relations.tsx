import { createFileRoute } from '@tanstack/react-router'
import { EngineerRelationsPage } from '#features/relationships/customer-pages.tsx'

export const Route = createFileRoute('/_app/configuration/engineer-relations')({
  component: EngineerRelationsPage,
})
