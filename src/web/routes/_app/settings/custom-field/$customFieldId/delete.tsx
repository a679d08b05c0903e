import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { DeleteCustomField } from '#features/custom-fields/custom-field-forms.tsx'

export const Route = createFileRoute('/_app/settings/custom-field/$customFieldId/delete')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { customFieldId } = Route.useParams()
  return <DeleteCustomField customFieldId={customFieldId} />
}
