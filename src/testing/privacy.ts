import { readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { vi } from 'vitest'
import { dataSubjectApi, type Erasure } from '#contracts/privacy.ts'
import { advanceErasures } from '#modules/privacy/index.ts'
import { unlessMissing } from '#platform/files/file-store.ts'
import type { RunningServer } from '#server/start-server.ts'
import { pagesOf } from './badges.ts'
import type { Tenant } from './tenant.ts'

export function unzipped({ body }: { body: unknown }): Record<string, Buffer> {
  return Object.fromEntries(
    Object.entries(unzipSync(body as Uint8Array)).map(([path, bytes]) => [path, Buffer.from(bytes)]),
  )
}

/** With archives and spreadsheets unpacked, and PDFs read. */
async function textOf(bytes: Buffer): Promise<string> {
  const start = bytes.toString('latin1', 0, 4)
  if (start === '%PDF') return (await pagesOf(bytes)).flatMap(({ text }) => text).join(' ')
  if (start !== 'PK\u0003\u0004') return bytes.toString()
  return (await Promise.all(Object.values(unzipped({ body: bytes })).map(textOf))).join('\n')
}

async function decrypted({ platform }: RunningServer, row: Record<string, unknown>): Promise<string[]> {
  const opened = Object.entries(row).flatMap(([column, value]) =>
    column.endsWith('sealed') && typeof value === 'string' ? platform.secrets.open(value) : [],
  )
  const attached = opened.flatMap((text) => [...text.matchAll(/"base64":"([^"]+)"/g)])
  return [
    ...opened,
    ...(await Promise.all(attached.map((match) => textOf(Buffer.from(match[1] ?? '', 'base64'))))),
  ]
}

/** The tables of any schema, stored files and files of an agent in which the pattern is found. */
export async function scanFor(
  server: RunningServer,
  pattern: RegExp,
  agentFolder: string,
): Promise<string[]> {
  const { database, platform } = server
  const places = new Set<string>()
  const { rows: tables } = await database.query<{ name: string }>(`
    select pg_class.oid::regclass::text as name from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where relkind in ('r', 'p') and not relispartition and nspname !~ '^(pg_|information_schema)'`)
  for (const { name } of tables) {
    for (const row of (await database.query<Record<string, unknown>>(`select * from ${name}`)).rows) {
      const binary = await Promise.all(
        Object.values(row)
          .filter((value) => Buffer.isBuffer(value))
          .map(textOf),
      )
      if (pattern.test([JSON.stringify(row), ...binary, ...(await decrypted(server, row))].join()))
        places.add(name)
    }
  }
  for await (const { fileId } of platform.files.list()) {
    const bytes = await platform.files.get(fileId)
    if (pattern.test(await textOf(bytes)))
      places.add(`stored ${bytes.toString('latin1', 0, 4).replace(/\W/g, '')}`)
  }
  for (const entry of readdirSync(agentFolder, { recursive: true, withFileTypes: true })) {
    // The agent is running, and may have just renamed it.
    const text =
      entry.isFile() && (await readFile(join(entry.parentPath, entry.name), 'latin1').catch(unlessMissing))
    if (text && pattern.test(text))
      places.add(`agent ${entry.parentPath.endsWith('journal') ? 'journal' : entry.name}`)
  }
  return [...places].toSorted()
}

/** Has the server do now what it would do each minute, until the erasure is in that state. */
export function erasureReaches(
  { api, server }: Tenant,
  personId: string,
  state: Erasure['state'],
): Promise<Erasure> {
  return vi.waitUntil(
    async () => {
      await advanceErasures.run(server.platform, {})
      const { erasure } = await api.call(dataSubjectApi.get, { personId })
      return erasure?.state === state && erasure
    },
    { timeout: 40_000, interval: 100 },
  )
}
