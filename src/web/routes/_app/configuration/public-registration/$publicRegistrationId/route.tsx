import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { RegistrationPage } from '#features/registration/registration-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/configuration/public-registration/$publicRegistrationId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { publicRegistrationId } = Route.useParams()
  return (
    <RecordRoute key={publicRegistrationId}>
      <RegistrationPage publicRegistrationId={publicRegistrationId} />
    </RecordRoute>
  )
}
