import { createFileRoute, redirect } from '@tanstack/react-router'

export const Route = createFileRoute('/_app/administration/area/')({
  beforeLoad: ({ search }) => redirect({ to: '/administration/areas', search, replace: true, throw: true }),
})
