import { createFileRoute, redirect } from '@tanstack/react-router'

export const Route = createFileRoute('/account/login')({
  beforeLoad: ({ search }) => redirect({ to: '/login', search, replace: true, throw: true }),
})
