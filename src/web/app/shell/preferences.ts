import type { CurrentUser } from '#contracts/authentication.ts'
import { queryClient } from '#kit/api/queries.ts'
import { sessionQuery } from '#kit/api/session.ts'

/** Shows a preference at once, without waiting for the server to store it. */
export function showPreference(change: Partial<Pick<CurrentUser, 'theme' | 'sideMenuExpanded'>>): void {
  queryClient.setQueryData(sessionQuery.queryKey, (user) => user && { ...user, ...change })
}
