import { createFileRoute } from '@tanstack/react-router'
import { HelpGate } from '#features/help/help-gate.tsx'
import { searchParams } from '#kit/page/search-params.ts'

export const Route = createFileRoute('/_app/help')({
  validateSearch: searchParams('query'),
  component: HelpGate,
})
