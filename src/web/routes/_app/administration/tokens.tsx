import { createFileRoute, redirect } from '@tanstack/react-router'

export const Route = createFileRoute('/_app/administration/tokens')({
  beforeLoad: ({ search }) =>
    redirect({ to: '/administration/$noun', params: { noun: 'token' }, search, replace: true, throw: true }),
})
