import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { MyClientPage } from '#features/clients/client-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/my-client')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  return (
    <RecordRoute>
      <MyClientPage />
    </RecordRoute>
  )
}
