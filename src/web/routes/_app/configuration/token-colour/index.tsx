import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { fobColours } from '#features/look-ups/kinds.tsx'
import { LookUpsPage } from '#features/look-ups/look-up-pages.tsx'

export const Route = createFileRoute('/_app/configuration/token-colour/')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  return <LookUpsPage kind={fobColours('token')} />
}
