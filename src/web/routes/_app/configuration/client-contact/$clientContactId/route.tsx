import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ContactPage } from '#features/clients/contact-pages.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/configuration/client-contact/$clientContactId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { clientContactId } = Route.useParams()
  return (
    <RecordRoute key={clientContactId}>
      <ContactPage clientContactId={clientContactId} />
    </RecordRoute>
  )
}
