import { useCallback, useEffect, useRef, useState } from 'react'
import type { guestApi, Visit } from '#contracts/guests.ts'
import type { UnlockResult } from '#contracts/remote-unlock.ts'
import { asFailure, type CallFailed, caller, isFinal } from '#pocket/kit/api.ts'

const readVisit = caller<typeof guestApi.visit>('POST', '/guest/visit')
const unlockDoor = caller<typeof guestApi.unlock>('POST', '/guest/unlock')

const REFRESH_SECONDS = 30

interface Visiting {
  visit: Visit | undefined
  failure: CallFailed | undefined
  reload(this: void): void
  unlock(this: void, doorId: string): Promise<UnlockResult>
}

/** Asks again at its start and its end, now and then between, and whenever the phone is taken out again. */
export function useVisit(secret: string): Visiting {
  const [{ visit, failure }, setKnown] = useState<{ visit?: Visit | undefined; failure?: CallFailed }>({})
  const unlocking = useRef(0)
  const reload = useCallback(() => {
    readVisit({ secret }).then(
      (fresh) => setKnown({ visit: fresh }),
      (error: unknown) => {
        const failed = asFailure(error)
        // In a stairwell with no signal, the doors stay on the screen.
        setKnown((known) => ({ visit: isFinal(failed) ? undefined : known.visit, failure: failed }))
      },
    )
  }, [secret])
  useEffect(reload, [reload])

  useEffect(() => {
    // After the last use the server would deny it, and hide whether that door has opened.
    if (!visit || visit.usesLeft === 0) return undefined
    const reloadIfShown = (): void => {
      if (!document.hidden && unlocking.current === 0) reload()
    }
    const seconds = Math.min(visit.startsInSeconds || visit.endsInSeconds, REFRESH_SECONDS)
    const timer = setInterval(reloadIfShown, Math.max(seconds, 1) * 1000)
    document.addEventListener('visibilitychange', reloadIfShown)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', reloadIfShown)
    }
  }, [visit, reload])

  async function unlock(doorId: string): Promise<UnlockResult> {
    unlocking.current++
    try {
      const { outcome, usesLeft } = await unlockDoor({ secret, doorId })
      setKnown((known) => ({ visit: known.visit && { ...known.visit, usesLeft } }))
      return outcome
    } catch (error) {
      if (isFinal(asFailure(error))) reload()
      throw error
    } finally {
      unlocking.current--
    }
  }
  return { visit, failure, reload, unlock }
}
