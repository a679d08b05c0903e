import type { Endpoint } from '#contracts/core/endpoint.ts'
import { noticeEmergencyChanged } from '#contracts/notice-emergencies.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { refresh } from '#kit/api/queries.ts'

const REFRESH_MS = 30_000

/** What is due changes with the clock, and no feed tells of that. */
export function useFreshBoards(...endpoints: Endpoint[]): void {
  useLiveRefresh(noticeEmergencyChanged, () => refresh(...endpoints))
  useRefreshEvery(REFRESH_MS, ...endpoints)
}
