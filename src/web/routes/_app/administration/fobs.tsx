import { createFileRoute, redirect } from '@tanstack/react-router'

export const Route = createFileRoute('/_app/administration/fobs')({
  beforeLoad: ({ search }) =>
    redirect({ to: '/administration/$noun', params: { noun: 'fob' }, search, replace: true, throw: true }),
})
