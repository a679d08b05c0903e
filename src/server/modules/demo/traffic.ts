import { presentAtDoor } from '#modules/fleet/index.ts'
import type { Platform } from '#platform/platform.ts'
import { stillInUse } from './history.ts'
import { loadNeighbourhood, type Neighbourhood } from './regulars.ts'
import { SeededChoices } from './seeded-choices.ts'

const PAUSE_MS = 3000
const READS_BETWEEN_RELOADS = 20

/** Keeps the virtual doors in use, through their real agents. Returns the way to stop. */
export function startTraffic(platform: Platform, clientIds: readonly string[]): () => Promise<void> {
  const choices = new SeededChoices(platform.clock.now().toISOString())
  let passers: {
    clientId: string
    keycode: string | null
    ownDoors: Neighbourhood['doors']
    allDoors: Neighbourhood['doors']
  }[] = []
  let readCount = 0

  async function reload(): Promise<void> {
    passers = []
    for (const clientId of clientIds) {
      const { regulars, doors } = await platform.transactions.asSystem(clientId, loadNeighbourhood)
      passers.push(
        ...stillInUse(regulars).map((it) => {
          // One who was at two sites within seconds would be taken for a copy.
          const isNearby = ({ siteId }: { siteId: string }): boolean => siteId === it.doors[0]?.siteId
          const { keycode } = it.credential
          return { clientId, keycode, ownDoors: it.doors.filter(isNearby), allDoors: doors.filter(isNearby) }
        }),
      )
    }
  }

  async function presentOne(): Promise<void> {
    if (readCount++ % READS_BETWEEN_RELOADS === 0) await reload()
    if (passers.length === 0) return
    const { clientId, keycode, ownDoors, allDoors } = choices.oneOf(passers)
    const { doorId, readsOut } = choices.oneOf(choices.chance(0.9) ? ownDoors : allDoors)
    await presentAtDoor(platform, clientId, {
      doorId,
      keycode: choices.chance(0.04) ? choices.keycode() : keycode,
      direction: readsOut && choices.chance(0.5) ? 'out' : 'in',
    })
  }

  let running = Promise.resolve()
  const timer = setInterval(() => {
    // A visitor may have deleted the door, or moved it to an agent that is offline.
    running = running
      .then(presentOne)
      .catch((err: unknown) => platform.log.debug({ err }, 'A demo read came to nothing'))
  }, PAUSE_MS)
  return async () => {
    clearInterval(timer)
    await running
  }
}
