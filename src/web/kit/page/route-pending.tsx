import { type ReactNode, useEffect, useState } from 'react'
import { LoadingState } from './loading-state.tsx'
import { RouteError } from './route-error.tsx'

const TIME_OUT_MS = 120_000

/** Stands in for a page while it loads, and gives up on one that never does. */
export function RoutePending(): ReactNode {
  const [hasTimedOut, setHasTimedOut] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setHasTimedOut(true), TIME_OUT_MS)
    return () => clearTimeout(timer)
  }, [])
  return hasTimedOut ? <RouteError error={new Error('Loading chunk failed')} /> : <LoadingState />
}
