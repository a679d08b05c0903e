import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'

const DEBIAN_FOLDER = '/usr/lib/postgresql'

function findPrograms(): string | undefined {
  const debian = existsSync(DEBIAN_FOLDER)
    ? readdirSync(DEBIAN_FOLDER).map((it) => join(DEBIAN_FOLDER, it, 'bin'))
    : []
  return [...debian, ...(process.env.PATH ?? '').split(delimiter)].find((folder) =>
    existsSync(join(folder, 'initdb')),
  )
}

/** PostgreSQL refuses to run as root. */
function accountToRunAs(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']).toString())
  return { uid: idOf('-u'), gid: idOf('-g') }
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}

export interface Postgres {
  url: string
  /** `immediate` is a crash: it comes back by replaying its log. */
  shutDown(this: void, mode: 'fast' | 'immediate'): Promise<void>
  startAgain(this: void): Promise<void>
  /** For good, with its data. */
  stop(this: void): void
}

/** A throwaway PostgreSQL server on loopback, if its programs are installed. Its login is no superuser, and owns a database. */
export async function startPostgres(...more: string[]): Promise<Postgres | undefined> {
  const programs = findPrograms()
  if (!programs) return undefined

  const folder = mkdtempSync(join(tmpdir(), 'lintel-postgres-'))
  const account = accountToRunAs()
  if (account) chownSync(folder, account.uid, account.gid)
  const options = { ...account, cwd: folder }
  async function run(program: string, ...args: string[]): Promise<void> {
    await promisify(execFile)(join(programs ?? '', program), args, options)
  }

  const port = String(await freePort())
  const data = join(folder, 'data')
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -k ${folder} ${more.join(' ')}`
  const start = (): Promise<void> =>
    run('pg_ctl', 'start', '--wait', '-D', data, '-l', join(folder, 'log'), '-o', settings)

  // The server is no child of ours. This ends it when our end of the pipe closes, however this process dies.
  const script = 'read _; "$0" stop -D "$1/data" --mode=immediate; rm -rf "$1"'
  const guard = spawn('sh', ['-c', script, join(programs, 'pg_ctl'), folder], {
    ...options,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  guard.unref()

  await run('initdb', '--auth=trust', '--encoding=UTF8', '--username=postgres', '--no-sync', data)
  await start()
  await run(
    'createuser',
    '-h',
    '127.0.0.1',
    '-p',
    port,
    '-U',
    'postgres',
    '--createdb',
    '--createrole',
    'lintel',
  )
  await run('createdb', '-h', '127.0.0.1', '-p', port, '-U', 'lintel', 'lintel')
  return {
    url: `postgres://lintel@127.0.0.1:${port}/lintel`,
    shutDown: (mode) => run('pg_ctl', 'stop', '-D', data, `--mode=${mode}`),
    startAgain: start,
    stop() {
      if (existsSync(join(data, 'postmaster.pid')))
        execFileSync(join(programs, 'pg_ctl'), ['stop', '-D', data, '--mode=immediate'], {
          ...options,
          stdio: 'ignore',
        })
      guard.kill()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
