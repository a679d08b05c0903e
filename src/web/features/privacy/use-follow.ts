import { useEffect } from 'react'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import { refresh } from '#kit/api/queries.ts'

const EVERY_MS = 2000

/** Asks again every few seconds, for as long as some background work is going on. */
export function useFollow(endpoint: Endpoint, isGoingOn: boolean): void {
  useEffect(() => {
    if (!isGoingOn) return undefined
    const timer = setInterval(() => void refresh(endpoint), EVERY_MS)
    return () => clearInterval(timer)
  }, [endpoint, isGoingOn])
}
