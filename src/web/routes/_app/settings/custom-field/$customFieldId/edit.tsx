import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { EditCustomField } from '#features/custom-fields/custom-field-forms.tsx'

export const Route = createFileRoute('/_app/settings/custom-field/$customFieldId/edit')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { customFieldId } = Route.useParams()
  return <EditCustomField customFieldId={customFieldId} />
}
