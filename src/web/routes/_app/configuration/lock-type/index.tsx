import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { LOCK_TYPES } from '#features/look-ups/kinds.tsx'
import { LookUpsPage } from '#features/look-ups/look-up-pages.tsx'

export const Route = createFileRoute('/_app/configuration/lock-type/')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  return <LookUpsPage kind={LOCK_TYPES} />
}
