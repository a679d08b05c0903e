import { createFileRoute } from '@tanstack/react-router'
import { AssignFobsPage } from '#features/bulk/assign-fobs-page.tsx'

export const Route = createFileRoute('/_app/administration/person/assign-fobs-to-people')({
  component: AssignFobsPage,
})
