import { useCallback, useEffect, useRef, useState } from 'react'
import type { HolderHome } from '#contracts/holder-app.ts'
import { asFailure, type CallFailed, isFinal } from '#pocket/kit/api.ts'
import { readHome } from './calls.ts'
import { recall, remember } from './memory.ts'

const REFRESH_MS = 30_000

export interface HomeState {
  /** The last that was heard, perhaps on an earlier visit. */
  home: HolderHome | undefined
  /** It has just come from the server. */
  isFresh: boolean
  /** Why it may be out of date, or missing. */
  failure: CallFailed | undefined
  refresh(this: void): Promise<void>
}

export function useHome(): HomeState {
  const [state, setState] = useState<Omit<HomeState, 'refresh'>>(() => ({
    home: recall().home,
    isFresh: false,
    failure: undefined,
  }))
  const latest = useRef(0)

  const refresh = useCallback(async () => {
    const asked = ++latest.current
    const answer = await readHome().catch(asFailure)
    if (asked !== latest.current) return
    if (!(answer instanceof Error)) {
      remember({ home: answer, hadKey: true })
      return setState({ home: answer, isFresh: true, failure: undefined })
    }
    if (isFinal(answer)) remember({ home: undefined })
    setState(({ home }) => ({ home: isFinal(answer) ? undefined : home, isFresh: false, failure: answer }))
  }, [])

  useEffect(() => {
    const listening = new AbortController()
    const look = (): void => void (document.hidden || refresh())
    for (const change of ['online', 'offline', 'visibilitychange']) addEventListener(change, look, listening)
    const timer = setInterval(look, REFRESH_MS)
    look()
    return () => {
      listening.abort()
      clearInterval(timer)
    }
  }, [refresh])

  return { ...state, refresh }
}
