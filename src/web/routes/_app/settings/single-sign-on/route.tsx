import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { SignOnSettingsPage } from '#features/sign-on/settings-page.tsx'
import { RecordRoute } from '#kit/page/record-route.tsx'

export const Route = createFileRoute('/_app/settings/single-sign-on')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  return (
    <RecordRoute>
      <SignOnSettingsPage />
    </RecordRoute>
  )
}
