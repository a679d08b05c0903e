import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditRegistration } from '#features/registration/edit-registration.tsx'

export const Route = createFileRoute('/_app/configuration/public-registration/$publicRegistrationId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { publicRegistrationId } = Route.useParams()
  return <EditRegistration publicRegistrationId={publicRegistrationId} />
}
