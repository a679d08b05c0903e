import { List } from '@mantine/core'
import type { ReactNode } from 'react'
import { eventApi, eventsStored } from '#contracts/events.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { useApi } from '#kit/api/queries.ts'
import { countOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'

const NAMED = 5

/** Shown for as long as events that a site has numbered are missing. */
export function GapsWarning({ siteId }: { siteId?: string | undefined }): ReactNode {
  const query = useApi(eventApi.gaps, {})
  useLiveRefresh(eventsStored, query.refetch)

  const gaps = query.data?.datums.filter((gap) => !siteId || gap.siteId === siteId) ?? []
  if (gaps.length === 0) return null
  const missing = gaps.reduce((sum, { from, to }) => sum + to - from + 1, 0)
  return (
    <Warning title={`${countOf(missing, 'event has', 'events have')} not arrived`}>
      The list is incomplete. Each site numbers its events, and these numbers are missing:
      <List size="sm" mt={4}>
        {gaps.slice(0, NAMED).map(({ deviceName, from, to }, index) => (
          <List.Item key={index}>
            {deviceName}: {from === to ? from : `${from} to ${to}`}
          </List.Item>
        ))}
        {gaps.length > NAMED && <List.Item>and {countOf(gaps.length - NAMED, 'more gap')}</List.Item>}
      </List>
    </Warning>
  )
}
