import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { RetentionPage } from '#features/retention/retention-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/retention')({ component: Retention })

function Retention(): ReactNode {
  return (
    <RecordRoute>
      <RetentionPage />
    </RecordRoute>
  )
}
