import { useState } from 'react'
import { asFailure, type CallFailed } from './api.ts'

interface Action<Args extends unknown[]> {
  run(this: void, ...args: Args): void
  isBusy: boolean
  failure: CallFailed | undefined
}

/** What a button does. A second tap while it is at work does nothing. */
export function useAction<Args extends unknown[]>(act: (...args: Args) => Promise<unknown>): Action<Args> {
  const [isBusy, setIsBusy] = useState(false)
  const [failure, setFailure] = useState<CallFailed>()

  function run(...args: Args): void {
    if (isBusy) return
    setIsBusy(true)
    setFailure(undefined)
    void act(...args)
      .catch((error: unknown) => setFailure(asFailure(error)))
      .finally(() => setIsBusy(false))
  }
  return { run, isBusy, failure }
}
