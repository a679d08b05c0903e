import { setTimeout as sleep } from 'node:timers/promises'
import { eventsStored } from '#contracts/events.ts'
import { fobApi } from '#contracts/fobs.ts'
import type { AgentProcess } from '#testing/agents.ts'
import type { Api } from '#testing/api.ts'
import { HubListener } from '#testing/hub-listener.ts'
import type { Estate } from './agent-estate.ts'
import { atMost, millisecondsTaken, type Result } from './benchmark.ts'

const PAUSE_MS = 200
/** Past this, a user notices the wait. */
const RESPONSIVE_MS = 1000

export interface Waits {
  requestMs: number
  hintMs: number
}

/**
 * Another user, who keeps opening a fob and watching a door: the longest that a request took, and the longest from
 * a read at that door to the hub's hint of it.
 */
export async function whileWatched<T>(
  api: Api,
  agent: AgentProcess,
  { residents, gateways }: Estate,
  run: () => Promise<T>,
): Promise<{ result: T; waits: Waits }> {
  const hub = await HubListener.subscribe(api, eventsStored)
  const watch = { isOver: false }
  async function slowest(step: () => Promise<unknown>): Promise<number> {
    let longest = 0
    while (!watch.isOver) {
      longest = Math.max(longest, await millisecondsTaken(step))
      await sleep(PAUSE_MS)
    }
    return longest
  }
  const read = { doorId: gateways[0]?.doors[0]?.doorId, keycode: residents[0]?.keycode }
  const watching = Promise.all([
    slowest(() => api.call(fobApi.get, { fobId: residents[0]?.fobId })),
    slowest(() => Promise.all([new Promise((resolve) => hub.once('hint', resolve)), agent.type(read)])),
  ])
  try {
    const result = await run().finally(() => (watch.isOver = true))
    const [requestMs, hintMs] = await watching
    return { result, waits: { requestMs, hintMs } }
  } finally {
    hub.close()
  }
}

export function responsiveness(name: string, { requestMs, hintMs }: Waits): Result[] {
  return [
    atMost(1, {
      name: `${name}, slowest other request`,
      unit: 'ms',
      value: requestMs,
      baseline: RESPONSIVE_MS,
    }),
    atMost(1, { name: `${name}, slowest hub hint`, unit: 'ms', value: hintMs, baseline: RESPONSIVE_MS }),
  ]
}
