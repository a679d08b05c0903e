import { createFileRoute, redirect } from '@tanstack/react-router'

export const Route = createFileRoute('/_app/administration/people')({
  beforeLoad: ({ search }) => redirect({ to: '/administration/persons', search, replace: true, throw: true }),
})
