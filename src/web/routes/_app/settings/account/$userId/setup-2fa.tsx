import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { TwoFactorPage } from '#features/account/two-factor-page.tsx'

export const Route = createFileRoute('/_app/settings/account/$userId/setup-2fa')({
  component: RouteComponent,
})

function RouteComponent(): ReactNode {
  const { userId } = Route.useParams()
  return <TwoFactorPage userId={userId} />
}
