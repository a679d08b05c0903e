import { bulkApi, bulkPreviewOf } from '#contracts/bulk.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { AgentProcess } from '#testing/agents.ts'
import type { Api } from '#testing/api.ts'
import { type DatabaseKind, scratchFolder } from '#testing/databases.ts'
import { buildEstate, type Estate, untilInStep, withServer } from './agent-estate.ts'
import { type Waits, whileWatched } from './bystander.ts'

export const FEW = 1000
export const MANY = 10_000
export const CONTROLLERS = 50

type Request = Omit<ParsedInputOf<typeof bulkApi.activateFobs>, 'skipRefused'>

/** Gives milliseconds. */
export type Trial = (api: Api, request: Request, estate: Estate) => Promise<number>

/** Every fob is at home in one of 50 blocks, and is to join a group that opens them all. The agent is a process. */
export async function tryOnEstate(
  database: DatabaseKind,
  fobCount: number,
  trial: Trial,
): Promise<{ ms: number; waits: Waits; estate: Estate }> {
  const estate = await buildEstate(database, {
    fobCount,
    gatewayCount: 1,
    staffCount: 0,
    controllerCount: CONTROLLERS,
  })
  return withServer(estate, async (api, processes) => {
    const { code, doors = [] } = estate.gateways[0] ?? {}
    const agent = new AgentProcess(api.url, scratchFolder(), code)
    processes.push(agent)
    await untilInStep(api, doors)

    const request = { fobIds: estate.residents.map(({ fobId }) => fobId), groupId: estate.groupId }
    // A cold start would flatter the ratio, by slowing the small run most.
    await api.call(bulkPreviewOf(bulkApi.activateFobs), { ...request, fobIds: request.fobIds.slice(0, FEW) })
    const { result, waits } = await whileWatched(api, agent, estate, () => trial(api, request, estate))
    return { ms: result, waits, estate }
  })
}
