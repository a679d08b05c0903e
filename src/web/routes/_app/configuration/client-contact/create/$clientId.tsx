import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CreateContact } from '#features/clients/contact-forms.tsx'

export const Route = createFileRoute('/_app/configuration/client-contact/create/$clientId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { clientId } = Route.useParams()
  return <CreateContact clientId={clientId} />
}
