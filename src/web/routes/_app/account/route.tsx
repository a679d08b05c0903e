import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { AccountPage } from '#features/account/account-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/account')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  return (
    <RecordRoute>
      <AccountPage />
    </RecordRoute>
  )
}
