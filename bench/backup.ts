import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { AgentProcess } from '#testing/agents.ts'
import { type DatabaseKind, freshDatabase, scratchFolder } from '#testing/databases.ts'
import { LintelProcess } from '#testing/lintel-process.ts'
import { startTestServer } from '#testing/server.ts'
import { buildEstate, type Estate, untilInStep, withServer } from './agent-estate.ts'
import { atMost, type Benchmark, millisecondsTaken } from './benchmark.ts'
import { addHistory, DAYS, READS_A_DAY } from './reports-history.ts'
import { REVOCABLE, revokeDuring } from './revoke-during.ts'

const EVENTS = 1_000_000

async function timeCommand(args: string[], env: Record<string, string>): Promise<number> {
  const command = new LintelProcess(args, env)
  const ms = await millisecondsTaken(() => command.exited)
  if ((await command.exited) !== 0) throw new Error(`lintel ${args[0]} failed: ${command.output}`)
  return ms
}

async function timeRestore(database: DatabaseKind, { settings }: Estate, archive: string): Promise<number> {
  const target = database === 'server' ? await freshDatabase(database) : { LINTEL_DATA: scratchFolder() }
  copyFileSync(join(settings.LINTEL_DATA ?? '', 'secret.key'), join(target.LINTEL_DATA, 'secret.key'))
  return timeCommand(['restore', archive], target)
}

export const benchmark: Benchmark = {
  usesDatabase: true,
  async run(database) {
    const fobCount = Math.ceil(EVENTS / DAYS / READS_A_DAY)
    const estate = await buildEstate(database, { fobCount, gatewayCount: 1, staffCount: REVOCABLE })
    const server = await startTestServer(estate.settings)
    await addHistory(server, estate, EVENTS).finally(server.stop)

    const archive = join(scratchFolder(), 'backup')
    let backupMs = 0
    const revocations = await withServer(estate, async (api, processes) => {
      const { code, doors = [] } = estate.gateways[0] ?? {}
      processes.push(new AgentProcess(api.url, scratchFolder(), code))
      await untilInStep(api, doors)
      return revokeDuring('backup', api, estate, {
        'a backup of 1 million events': async () => {
          backupMs = await timeCommand(['backup', archive], estate.settings)
        },
      })
    })
    const restoreMs = await timeRestore(database, estate, archive)
    const restore = {
      name: 'backup, its restore against it',
      unit: 'ms',
      value: restoreMs,
      baseline: backupMs,
    }
    return [...revocations, atMost(10, restore)]
  },
}
