import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteContact } from '#features/clients/contact-forms.tsx'

export const Route = createFileRoute('/_app/configuration/client-contact/$clientContactId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { clientContactId } = Route.useParams()
  return <DeleteContact clientContactId={clientContactId} />
}
