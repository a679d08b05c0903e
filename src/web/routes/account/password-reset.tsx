import { createFileRoute, redirect } from '@tanstack/react-router'

export const Route = createFileRoute('/account/password-reset')({
  beforeLoad: ({ location }) =>
    redirect({ to: '/reset-password', hash: location.hash, replace: true, throw: true }),
})
