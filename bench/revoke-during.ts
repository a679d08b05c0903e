import { setTimeout as sleep } from 'node:timers/promises'
import { controllerChanged } from '#contracts/fleet.ts'
import type { Api } from '#testing/api.ts'
import { HubListener } from '#testing/hub-listener.ts'
import type { Estate } from './agent-estate.ts'
import { atMost, type Result } from './benchmark.ts'
import { timeRevocation } from './revoke.ts'

const REVOCATION_LIMIT_MS = 500
const REVOCATION_PAUSE_MS = 150
const WARM_UPS = 20
/** One fob for each revocation. All ten controllers hold them. */
export const REVOCABLE = 2500

export type Tasks = Record<string, () => Promise<unknown>>

/** For each task, the slowest of the revocations that are made one after another while it runs. */
export async function revokeDuring(
  benchmark: string,
  api: Api,
  { residents }: Estate,
  tasks: Tasks,
): Promise<Result[]> {
  const hub = await HubListener.subscribe(api, controllerChanged)
  const revocable = residents.slice(0, REVOCABLE)
  function revoke(): Promise<number> {
    const fobId = revocable.pop()?.fobId
    if (!fobId) throw new Error('Every fob has been revoked')
    return timeRevocation(api, hub, fobId)
  }
  try {
    for (let round = 0; round < WARM_UPS; round++) await revoke()
    const results: Result[] = []
    for (const [name, task] of Object.entries(tasks)) {
      const state = { isOver: false }
      const times: number[] = []
      async function keepRevoking(): Promise<void> {
        for (; !state.isOver; await sleep(REVOCATION_PAUSE_MS)) times.push(await revoke())
      }
      await Promise.all([task().finally(() => (state.isOver = true)), keepRevoking()])
      const measured = { unit: 'ms', value: Math.max(...times), baseline: REVOCATION_LIMIT_MS }
      results.push(
        atMost(1, {
          name: `${benchmark}, slowest of ${times.length} revocations during ${name}`,
          ...measured,
        }),
      )
    }
    return results
  } finally {
    hub.close()
  }
}
