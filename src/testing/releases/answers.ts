import { hash } from 'node:crypto'
import { Agent } from '#agent/agent.ts'
import { answerLine } from '#agent/console.ts'
import type { Anchors } from '#modules/audit/index.ts'
import type { RunningServer } from '#server/start-server.ts'
import { surroundings } from '../agents.ts'
import { startTestServer } from '../server.ts'

export interface Request {
  /** The username of an earlier sign-in. */
  as?: string
  method?: string
  path: string
  body?: Record<string, string>
}

/** A file's reply is its `sha256`. */
export type Reply = { status: number } & Record<string, unknown>

export interface Read {
  at: string
  line: { doorId: string; keycode: string; pin?: string }
}

/** What a release said of its own data. A later one may say more, and nothing else. */
export interface Answers {
  /** The clock is set to this, so that nothing has expired since. */
  keptAt: string
  rowCounts: Record<string, number>
  auditAnchors: Anchors
  http: { request: Request; reply: Reply }[]
  offline: { read: Read; answer: object }[]
  /** Refused reads that are in the agent's journal, and that the server has never had. */
  unsent: { as: string; doorId: string; keycodes: string[] }
}

/** No name resolves, so nothing in the data can send anything anywhere. */
export function startOnFixture(settings: Record<string, string>): Promise<RunningServer> {
  return startTestServer(settings, (host) => Promise.reject(new Error(`${host} is not looked up in a test`)))
}

/** Calls as a program of that release would, with none of today's contracts. */
export function callerOf(url: string): (request: Request) => Promise<Reply> {
  const tokens = new Map<string | undefined, string>()
  return async ({ as, method, path, body }) => {
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(as && { authorization: `Bearer ${tokens.get(as)}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
    })
    const { status, headers } = response
    if (!headers.get('content-type')?.includes('json'))
      return { status, sha256: hash('sha256', Buffer.from(await response.arrayBuffer())) }

    const { token, ...rest } = (await response.json()) as { token?: string }
    if (token) tokens.set(body?.username, token)
    return token ? { status, isSignedIn: true } : { status, body: rest }
  }
}

/** Opens an agent on this folder, with no server, and presents each read at its instant. */
export async function readOffline(folder: string, reads: Read[]): Promise<Answers['offline']> {
  let at = reads[0]?.at ?? ''
  const agent = await Agent.open(surroundings({ folder, clock: { now: () => new Date(at) } }))
  try {
    const answers = []
    for (const read of reads) {
      at = read.at
      answers.push({ read, answer: await answerLine(agent, JSON.stringify(read.line)) })
    }
    return answers
  } finally {
    await agent.close()
  }
}
