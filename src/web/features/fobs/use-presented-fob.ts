import { useMutation } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useState } from 'react'
import { type DoorEvent, eventApi, eventsStored } from '#contracts/events.ts'
import { call } from '#kit/api/call.ts'
import { useLiveRefresh } from '#kit/api/live.ts'

/** A controller that has been offline sends reads that are too old to be the one that is awaited. */
const FRESH_MS = 60_000

async function latestRefusals(): Promise<DoorEvent[]> {
  return (await call(eventApi.list, { granted: false, per_page: 20 })).datums
}

/** Residents go on using the doors meanwhile, so only a fob that is nobody's and opens nothing counts. */
function isOfSpare({ keycode, reason, personId, homeName, dateTime, receivedAt }: DoorEvent): boolean {
  const opensNothing = reason === 'unknown-credential' || reason === 'no-access'
  const isFresh = Date.parse(receivedAt) - Date.parse(dateTime) < FRESH_MS
  return keycode !== null && opensNothing && !personId && !homeName && isFresh
}

/** While it is mounted, reports each new or spare fob that is presented to a reader in the user's sight. */
export function usePresentedFob(onRead: (event: DoorEvent) => void): { isReady: boolean; error: unknown } {
  const [lastSeen, setLastSeen] = useState<number>()
  const { mutateAsync: look, error } = useMutation({
    mutationFn: latestRefusals,
    // One look at a time, so that no read is reported twice.
    scope: { id: 'presented-fob' },
    onSuccess(events) {
      const fresh = events.filter(
        (event) => lastSeen !== undefined && event.eventId > lastSeen && isOfSpare(event),
      )
      setLastSeen(Math.max(lastSeen ?? 0, ...events.map(({ eventId }) => eventId)))
      for (const event of fresh.toReversed()) onRead(event)
    },
  })
  const start = useEffectEvent(() => void Promise.allSettled([look()]))
  useEffect(() => start(), [])
  useLiveRefresh(eventsStored, look)
  return { isReady: lastSeen !== undefined, error }
}
