import { createFileRoute } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { fobTypes } from '#features/look-ups/kinds.tsx'
import { CreateLookUp } from '#features/look-ups/look-up-forms.tsx'

export const Route = createFileRoute('/_app/configuration/token-type/create')({ component: RouteComponent })

function RouteComponent(): ReactNode {
  return <CreateLookUp kind={fobTypes('token')} />
}
