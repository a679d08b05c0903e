import { once } from 'node:events'
import { chmod, rm } from 'node:fs/promises'
import { connect, createServer, type Socket } from 'node:net'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import type * as z from 'zod'
import { socketPath } from '#system/socket-path.ts'
import { explain } from './backups/explain.ts'
import { OperatorError } from './errors.ts'

type Reply<Result> = { result: Result } | { failure: string }
type Run<Request, Result> = (request: Request, hungUp: AbortSignal) => Promise<Result>

/** Only the server can open a running embedded database, so a command asks it, by a socket in the data folder. */
export class OperatorCommand<Request, Result> {
  readonly #socketName: string
  readonly #request: z.ZodType<Request>

  constructor(name: string, request: z.ZodType<Request>) {
    this.#socketName = `${name}.sock`
    this.#request = request
  }

  /** For the server that has locked the folder. Returns the way to stop. */
  async listen(dataFolder: string, run: Run<Request, Result>): Promise<() => Promise<void>> {
    const found = await socketPath(dataFolder, this.#socketName)
    if (!found) throw new OperatorError(`${dataFolder} is too long a path to hold a socket.`)
    const server = createServer((socket) => {
      socket.on('error', () => {})
      void this.#answer(socket, run).then((reply) => socket.end(JSON.stringify(reply)))
    })
    // A server that crashed has left its own.
    await rm(found.path, { force: true })
    await once(server.listen(found.path), 'listening')
    await chmod(found.path, 0o600)
    return () => {
      server.close()
      return found.release()
    }
  }

  /** Nothing, if no server is running on that folder. */
  async ask(dataFolder: string, request: Request, signal?: AbortSignal): Promise<Result | undefined> {
    let answered: string
    try {
      const found = await socketPath(dataFolder, this.#socketName)
      if (!found) return undefined
      const socket = connect({ path: found.path, ...(signal && { signal }) })
      socket.write(`${JSON.stringify(request)}\n`)
      answered = await text(socket).finally(found.release)
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException
      if (['ENOENT', 'ENOTDIR', 'ECONNREFUSED'].includes(code)) return undefined
      if (code === 'EACCES') throw new OperatorError(`Run this as the user that ${dataFolder} belongs to.`)
      throw error
    }
    if (!answered) throw new OperatorError('The server stopped before it had finished.')
    const reply = JSON.parse(answered) as Reply<Result>
    if ('failure' in reply) throw new OperatorError(reply.failure)
    return reply.result
  }

  async #answer(socket: Socket, run: Run<Request, Result>): Promise<Reply<Result>> {
    const hungUp = new AbortController()
    socket.once('close', () => hungUp.abort())
    try {
      const [line] = (await once(createInterface(socket), 'line', { signal: hungUp.signal })) as [string]
      return { result: await run(this.#request.parse(JSON.parse(line)), hungUp.signal) }
    } catch (error) {
      return { failure: explain(error) }
    }
  }
}
