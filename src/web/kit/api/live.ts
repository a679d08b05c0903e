import { useEffect, useEffectEvent, useSyncExternalStore } from 'react'
import type * as z from 'zod'
import type { Feed } from '#contracts/core/hub.ts'
import { hub, type LiveState } from './hub-connection.ts'

/** The least time between two refreshes, however fast hints come. */
const PACE_MS = 250

export function useLiveState(): LiveState {
  return useSyncExternalStore(hub.watch, () => hub.state)
}

/**
 * Calls `refetch` when the feed hints at a change that `matters`, and after each reconnect. Calls
 * never overlap, and a hint that comes during one brings another.
 */
export function useLiveRefresh<Payload extends z.ZodType>(
  feed: Feed<Payload>,
  refetch: () => Promise<unknown>,
  matters: (payload: z.output<Payload>) => boolean = () => true,
): void {
  const run = useEffectEvent(refetch)
  const isWanted = useEffectEvent(matters)

  useEffect(() => {
    let isRunning = false
    let isDue = false
    async function drain(): Promise<void> {
      isRunning = true
      while (isDue) {
        isDue = false
        await Promise.allSettled([run(), new Promise((resolve) => setTimeout(resolve, PACE_MS))])
      }
      isRunning = false
    }
    const unsubscribe = hub.subscribe({
      feed,
      hear(payload) {
        if (payload !== undefined && !isWanted(payload as z.output<Payload>)) return
        isDue = true
        if (!isRunning) void drain()
      },
    })
    return () => {
      isDue = false
      unsubscribe()
    }
  }, [feed])
}
