import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { type DoorEvent, eventApi, eventsStored } from '#contracts/events.ts'
import { call } from '#kit/api/call.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { mergeLog } from './merge-log.ts'

/** The latest events. After the first fetch it asks only for those since, which also fills in after a reconnect. */
export function useLiveLog(): UseQueryResult<DoorEvent[]> {
  const query = useQuery({
    queryKey: [eventApi.log.path],
    async queryFn({ client, queryKey }) {
      const held = client.getQueryData<DoorEvent[]>(queryKey) ?? []
      const { datums } = await call(eventApi.log, { after: held[0]?.eventId })
      return datums.length === 0 ? held : mergeLog(held, datums)
    },
    structuralSharing: false,
  })
  useLiveRefresh(eventsStored, async () => {
    // A refetch would only join a first fetch that is under way, which may be too early to hold the news.
    if (query.isLoading) await query.refetch()
    await query.refetch()
  })
  return query
}
