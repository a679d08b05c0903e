import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { authenticationApi, setupApi } from '#contracts/authentication.ts'
import { buildFolder, packageFolder } from '#platform/paths.ts'
import { Api } from './api.ts'

const WAIT_MS = 120_000
/** So that none outlives a run that is killed. */
const END_WITH_PARENT = join(packageFolder, 'src/testing/end-with-parent.cjs')

/** The built `lintel` command, as a process of its own. */
export class LintelProcess {
  readonly child: ChildProcess
  /** The exit code; null if a signal ended it. */
  readonly exited: Promise<number | null>
  /** Standard output and standard error so far. */
  output = ''
  #hasExited = false

  constructor(args: string[], env: Record<string, string> = {}) {
    this.child = spawn(
      process.execPath,
      ['--require', END_WITH_PARENT, process.env.LINTEL_TEST_COMMAND ?? join(buildFolder, 'cli.js'), ...args],
      {
        // An agent would otherwise look for boards by broadcast.
        env: { ...process.env, DATABASE_URL: '', LINTEL_DISCOVERY_ADDRESS: 'off', ...env },
        stdio: 'pipe',
      },
    )
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.output += text
      })
    }
    this.exited = once(this.child, 'close').then(() => {
      this.#hasExited = true
      return this.child.exitCode
    })
  }

  /** Waits until it has printed something, and returns the pattern's first group. */
  async printed(pattern: RegExp): Promise<string> {
    for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(20)) {
      const match = pattern.exec(this.output)
      if (match) return match[1] ?? match[0]
      if (this.#hasExited) break
    }
    throw new Error(`lintel did not print ${String(pattern)}. It printed:\n${this.output}`)
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal)
    return this.exited
  }
}

export interface Served {
  url: string
  setupToken(this: void): Promise<string>
  stop(this: void): Promise<unknown>
}

export interface ServerProcess extends Served {
  process: LintelProcess
}

/** Runs `lintel serve`, on a free port unless the settings name one. */
export async function serveProcess(env: Record<string, string>, ...flags: string[]): Promise<ServerProcess> {
  const started = new LintelProcess(['serve', ...flags], { PORT: '0', LINTEL_LOG_LEVEL: 'warn', ...env })
  return {
    process: started,
    url: await started.printed(/Lintel is running at (\S+)\n/),
    setupToken: () => started.printed(/\/setup#(\S+)\n/),
    stop: () => started.stop(),
  }
}

export const FIRST_USER = { username: 'first', password: 'a lintel over every door' }

/** Follows the set-up link that a new server printed. */
export async function completeSetup({ setupToken, url }: Served): Promise<Api> {
  const token = await setupToken()
  return new Api(url, (await new Api(url).call(setupApi.complete, { token, ...FIRST_USER })).token)
}

export async function signIn(url: string, credentials: typeof FIRST_USER): Promise<Api> {
  return new Api(url, (await new Api(url).call(authenticationApi.requestToken, credentials)).token)
}
