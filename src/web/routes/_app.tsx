import { createFileRoute, redirect } from '@tanstack/react-router'
import { queryClient } from '#kit/api/queries.ts'
import { sessionQuery } from '#kit/api/session.ts'
import { Shell } from '#web/app/shell/shell.tsx'

const CHANGE_PASSWORD = '/account/change-password'
const OPEN_BEFORE_CHANGING = new Set([CHANGE_PASSWORD, '/settings/about'])

export const Route = createFileRoute('/_app')({
  async beforeLoad({ location }) {
    // With no session this fails, and the router's listener for refusals goes to the login page.
    const { actionRequired } = await queryClient.ensureQueryData(sessionQuery)
    if (actionRequired && !OPEN_BEFORE_CHANGING.has(location.pathname))
      redirect({ to: CHANGE_PASSWORD, throw: true })
  },
  component: Shell,
})
