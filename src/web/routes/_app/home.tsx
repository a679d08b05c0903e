import { createFileRoute, redirect } from '@tanstack/react-router'

export const Route = createFileRoute('/_app/home')({
  beforeLoad: ({ search }) => redirect({ to: '/', search, replace: true, throw: true }),
})
