import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'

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

/** A throwaway PostgreSQL server on loopback, if its programs are installed. Its login is no superuser. */
export async function startPostgres(): Promise<{ url: string; stop(this: void): void } | undefined> {
  const programs = findPrograms()
  if (!programs) return undefined

  const folder = mkdtempSync(join(tmpdir(), 'lintel-postgres-'))
  const account = accountToRunAs()
  if (account) chownSync(folder, account.uid, account.gid)
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(join(programs, program), args, {
      ...account,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    })

  const port = String(await freePort())
  const data = join(folder, 'data')
  run('initdb', '--auth=trust', '--encoding=UTF8', '--username=postgres', '--no-sync', data)
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -k ${folder}`
  run('pg_ctl', 'start', '--wait', '-D', data, '-l', join(folder, 'log'), '-o', settings)
  run('createuser', '-h', '127.0.0.1', '-p', port, '-U', 'postgres', '--createdb', '--createrole', 'lintel')
  return {
    url: `postgres://lintel@127.0.0.1:${port}/postgres`,
    stop() {
      run('pg_ctl', 'stop', '-D', data, '--mode=immediate')
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
