import { useInterval } from '@mantine/hooks'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import { refresh } from './queries.ts'

/** For what no feed tells of. It rests while the tab is hidden, as showing the tab fetches everything again. */
export function useRefreshEvery(intervalMs: number, ...endpoints: Endpoint[]): void {
  function refreshIfShown(): void {
    if (!document.hidden) void refresh(...endpoints)
  }
  useInterval(refreshIfShown, intervalMs, { autoInvoke: true })
}
