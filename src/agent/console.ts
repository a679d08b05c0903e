import { check } from '#contracts/core/problems.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { presentedProblem } from '#domain/events/presented.ts'
import type { Agent } from './agent.ts'

/**
 * Answers one line typed at a running agent, which is how its virtual doors are tried with the server
 * down. The line is the JSON of simulate-read or simulate, with the `doorId` in it; or `doors`.
 */
export async function answerLine(agent: Agent, line: string): Promise<object> {
  if (line.trim() === 'doors')
    return { controllers: [...agent.lists.keys()].map((id) => agent.doorStates(id)) }
  const request = parseObject(line)
  if (!request) return { error: 'Type doors, or JSON such as {"doorId": "…", "keycode": "1EA68671"}' }
  return 'happening' in request ? cause(agent, request) : present(agent, request)
}

const UNKNOWN_DOOR = { error: 'This agent has no such virtual door' }

async function cause(agent: Agent, request: object): Promise<object> {
  const checked = check(fleetApi.simulateDoor.input, request)
  if (!checked.ok) return { errors: checked.problems }
  const { status } = await agent.perform({ kind: 'simulate', ...checked.value })
  return status === 'done' ? { done: true } : UNKNOWN_DOOR
}

async function present(agent: Agent, request: object): Promise<object> {
  const checked = check(fleetApi.simulateRead.input, request)
  if (!checked.ok) return { errors: checked.problems }
  const { doorId, ...given } = checked.value
  const door = [...agent.lists.values()].flatMap((list) => list.doors).find((it) => it.doorId === doorId)
  if (!door) return UNKNOWN_DOOR
  const problem = presentedProblem(given, door)
  if (problem) return { errors: [problem] }

  const { reason } = await agent.perform({ kind: 'present', doorId, presented: given })
  return reason ? { granted: reason === 'granted', reason } : UNKNOWN_DOOR
}

function parseObject(line: string): object | undefined {
  try {
    const value: unknown = JSON.parse(line)
    return typeof value === 'object' && value !== null ? value : undefined
  } catch {
    return undefined
  }
}
