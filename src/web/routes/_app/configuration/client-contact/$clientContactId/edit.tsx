import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditContact } from '#features/clients/contact-forms.tsx'

export const Route = createFileRoute('/_app/configuration/client-contact/$clientContactId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { clientContactId } = Route.useParams()
  return <EditContact clientContactId={clientContactId} />
}
