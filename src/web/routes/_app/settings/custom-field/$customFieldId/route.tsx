import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CustomFieldPage } from '#features/custom-fields/custom-field-pages.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/custom-field/$customFieldId')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { customFieldId } = Route.useParams()
  return (
    <RecordRoute key={customFieldId}>
      <CustomFieldPage customFieldId={customFieldId} />
    </RecordRoute>
  )
}
