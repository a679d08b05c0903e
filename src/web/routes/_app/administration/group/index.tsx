import { createFileRoute, redirect } from '@tanstack/react-router'

export const Route = createFileRoute('/_app/administration/group/')({
  beforeLoad: ({ search }) => redirect({ to: '/administration/groups', search, replace: true, throw: true }),
})
