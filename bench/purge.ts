import { setTimeout as sleep } from 'node:timers/promises'
import { auditApi } from '#contracts/audit.ts'
import { retentionApi } from '#contracts/retention.ts'
import { FEWEST_DAYS } from '#domain/history/retention.ts'
import { purgeHistory } from '#modules/retention/index.ts'
import { addMs, MINUTE_MS } from '#platform/clock.ts'
import { retention } from '#schema/retention.ts'
import { AgentProcess } from '#testing/agents.ts'
import { scratchFolder } from '#testing/databases.ts'
import { startTestServer } from '#testing/server.ts'
import { buildEstate, untilInStep, withServer } from './agent-estate.ts'
import type { Benchmark } from './benchmark.ts'
import { addHistory, DAYS, READS_A_DAY } from './reports-history.ts'
import { REVOCABLE, revokeDuring } from './revoke-during.ts'

const PURGED = 1_000_000
const EVENTS = Math.ceil((PURGED * DAYS) / (DAYS - FEWEST_DAYS.events))
/** Time for the server to start, and for its agent to take its lists. */
const START_MS = 40_000

export const benchmark: Benchmark = {
  usesDatabase: true,
  async run(database) {
    const fobCount = Math.ceil(EVENTS / DAYS / READS_A_DAY)
    const estate = await buildEstate(database, { fobCount, gatewayCount: 1, staffCount: REVOCABLE })
    const server = await startTestServer(estate.settings)
    try {
      const inClient = await addHistory(server, estate, EVENTS)
      await inClient(async (work) => {
        await work.db.update(retention).set({ eventDays: FEWEST_DAYS.events })
        work.enqueue(purgeHistory, {}, { startAfter: addMs(work.now, START_MS) })
      })
    } finally {
      await server.stop()
    }

    return withServer(estate, async (api, processes) => {
      const { code, doors = [] } = estate.gateways[0] ?? {}
      processes.push(new AgentProcess(api.url, scratchFolder(), code))
      await untilInStep(api, doors)
      const purgedSoFar = async (): Promise<number> =>
        (await api.call(retentionApi.get)).lastPurge?.count ?? 0
      if ((await purgedSoFar()) > 0) throw new Error('The purge began before the agent was ready')

      async function untilPurged(): Promise<void> {
        while ((await api.call(auditApi.list, { entity: 'retention' })).totalCount === 0) await sleep(2000)
        if ((await purgedSoFar()) < PURGED) throw new Error(`Only ${await purgedSoFar()} events were purged`)
      }
      return revokeDuring('purge', api, estate, {
        'the wait for it to begin': async () => {
          while ((await purgedSoFar()) === 0) await sleep(200)
        },
        'the purge of 1 million events': untilPurged,
        'the upkeep that follows': () => sleep(1.2 * MINUTE_MS),
      })
    })
  },
}
