import { createFileRoute, notFound } from '@tanstack/react-router'
import { isNoun } from '#features/fobs/public/noun.ts'

export const Route = createFileRoute('/_app/administration/$noun')({
  beforeLoad({ params }) {
    if (!isNoun(params.noun)) notFound({ throw: true })
  },
})
