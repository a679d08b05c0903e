import { once } from 'node:events'
import { chmod, rm } from 'node:fs/promises'
import { connect, createServer, type Socket } from 'node:net'
import { text } from 'node:stream/consumers'
import { type SocketPath, socketPath } from '#system/socket-path.ts'
import type { HardwareFindings } from '../diagnose/hardware.ts'
import { AgentError } from '../surroundings.ts'
import type { Status } from './status.ts'

const NAME = 'agent.sock'
const PATIENCE_MS = 60_000

/** What a running agent can be asked. None of it changes anything. */
interface Answers {
  status: Status
  hardware: HardwareFindings[]
}
type Answerers = { [Question in keyof Answers]: () => Answers[Question] | Promise<Answers[Question]> }

async function findSocket(folder: string): Promise<SocketPath> {
  const found = await socketPath(folder, NAME)
  if (!found) throw new AgentError(`${folder} is too long a path to hold a socket.`)
  return found
}

/** For the agent that has locked the folder. Returns the way to stop. */
export async function answerQuestions(folder: string, answerers: Answerers): Promise<() => Promise<void>> {
  const { path, release } = await findSocket(folder)
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.setTimeout(PATIENCE_MS, () => socket.destroy()).on('error', () => {})
    answer(socket, answerers).catch(() => socket.destroy())
  })
  // An agent that crashed has left its own.
  await rm(path, { force: true })
  await once(server.listen(path), 'listening')
  await chmod(path, 0o600)
  return () => {
    server.close()
    return release()
  }
}

async function answer(socket: Socket, answerers: Answerers): Promise<void> {
  const question = String((await once(socket, 'data'))[0])
  const isKnown = Object.hasOwn(answerers, question)
  socket.end(isKnown ? JSON.stringify(await answerers[question as keyof Answers]()) : '')
}

/** Nothing, if no agent is running on that folder. */
export async function askAgent<Question extends keyof Answers>(
  folder: string,
  question: Question,
): Promise<Answers[Question] | undefined> {
  try {
    const { path, release } = await findSocket(folder)
    const socket = connect(path).end(question)
    socket.setTimeout(PATIENCE_MS, () => socket.destroy(new Error('It did not answer in time')))
    return JSON.parse(await text(socket).finally(release)) as Answers[Question]
  } catch (error) {
    if (!(error instanceof Error) || error instanceof AgentError) throw error
    const code = 'code' in error ? String(error.code) : ''
    if (['ENOENT', 'ENOTDIR', 'ECONNREFUSED'].includes(code)) return undefined
    if (code === 'EACCES') throw new AgentError(`${folder} belongs to another user. Run this with sudo.`)
    throw new AgentError(`The agent on ${folder} could not be asked (${error.message}). Restart it.`)
  }
}
