import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import type { Served } from '#testing/lintel-process.ts'
import type { HostReply, HostRequest } from './host-process.ts'

/**
 * Gives test after test a new server in one process. A process for each would spend longer
 * loading and warming up than most tests take.
 */
export class Host {
  readonly #child: ChildProcess = fork(new URL('host-process.ts', import.meta.url), {
    execArgv: ['--import', 'tsx'],
    stdio: 'inherit',
  })
  readonly #exited = once(this.#child, 'exit')

  async serve(settings: Record<string, string>): Promise<Served> {
    const reply = await this.#ask(settings)
    if (typeof reply !== 'object') throw new Error('The server did not start')
    return { url: reply.url, setupToken: async () => reply.setupToken ?? '', stop: () => this.#ask('stop') }
  }

  async close(): Promise<void> {
    this.#child.kill()
    await this.#exited
  }

  /** There is no reply if it has died. */
  async #ask(request: HostRequest): Promise<HostReply | undefined> {
    if (!this.#child.connected) return undefined
    this.#child.send(request)
    const replied = once(this.#child, 'message').then(([reply]) => reply as HostReply)
    return Promise.race([replied, this.#exited.then(() => undefined)])
  }
}
