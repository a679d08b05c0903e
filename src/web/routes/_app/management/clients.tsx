import { createFileRoute, redirect } from '@tanstack/react-router'

export const Route = createFileRoute('/_app/management/clients')({
  beforeLoad: ({ search }) => redirect({ to: '/configuration/client', search, replace: true, throw: true }),
})
