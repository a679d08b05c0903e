import { createFileRoute } from '@tanstack/react-router'
import { RegistrationsPage } from '#features/registration/registrations-page.tsx'

export const Route = createFileRoute('/_app/configuration/public-registration/')({
  component: RegistrationsPage,
})
