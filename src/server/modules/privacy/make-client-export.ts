import { randomUUID } from 'node:crypto'
import { and, eq } from 'drizzle-orm'
import type { ClientWork } from '#platform/database/work.ts'
import { keepFile } from '#platform/files/files.ts'
import { writeZip, type ZipEntry } from '#platform/files/write-zip.ts'
import { job } from '#platform/jobs/job.ts'
import type { Platform } from '#platform/platform.ts'
import { clientExport } from '#schema/privacy.ts'
import { tableEntries, takeWhile } from './client-archive.ts'
import { chooseTables } from './client-tables.ts'
import { type Read, readShapes } from './tables.ts'

export type ExportRow = typeof clientExport.$inferSelect

/** Well within what a ZIP can hold. */
const PART = { bytes: 1024 ** 3, entries: 50_000 }

/** Its row has gone: someone deleted it, or an erasure did. */
class Stopped extends Error {}

function inClientOf({ transactions }: Platform, { clientId }: Pick<ExportRow, 'clientId'>) {
  return async <T>(run: (work: ClientWork) => Promise<T>): Promise<T> => {
    await transactions.giveWay()
    return transactions.asSystem(clientId, run)
  }
}

async function save(
  { db }: ClientWork,
  { clientExportId }: ExportRow,
  changes: Partial<ExportRow>,
): Promise<void> {
  const isMaking = and(eq(clientExport.clientExportId, clientExportId), eq(clientExport.state, 'making'))
  const saved = await db
    .update(clientExport)
    .set(changes)
    .where(isMaking)
    .returning({ state: clientExport.state })
  if (saved.length === 0) throw new Stopped()
}

async function* entriesOf(platform: Platform, row: ExportRow): AsyncGenerator<ZipEntry> {
  const { clientId, requestedAt, requestedBy } = row
  const transaction = inClientOf(platform, row)
  const read: Read = (run) => transaction(({ db }) => run(db))
  const { tables, leftOut } = chooseTables(platform, await read(readShapes), {
    clientId,
    permissions: new Set(row.permissions),
  })
  const columns = Object.fromEntries(tables.map((table) => [table.name, table.columns]))
  yield {
    path: 'contents.json',
    content: [JSON.stringify({ clientId, requestedAt, requestedBy, leftOut, tables: columns }, null, 2)],
  }
  for (const [index, table] of tables.entries()) {
    if (index % 5 === 0)
      await transaction((work) => save(work, row, { percent: Math.floor((100 * index) / tables.length) }))
    yield* tableEntries(platform, read, table)
  }
}

/** Notes each part before it writes it, so that the caller can remove them all if anything fails. */
async function writeParts(platform: Platform, row: ExportRow, parts: ExportRow['parts']): Promise<void> {
  const entries = entriesOf(platform, row)
  for await (const first of entries) {
    const part = { fileId: randomUUID(), byteCount: 0 }
    parts.push(part)
    let entryCount = 0
    const hasRoom = (): boolean => ++entryCount < PART.entries && part.byteCount < PART.bytes
    async function* measured(): AsyncGenerator<Uint8Array> {
      for await (const bytes of writeZip(takeWhile(first, entries, hasRoom))) {
        part.byteCount += bytes.length
        yield bytes
      }
    }
    await platform.files.put(part.fileId, measured())
  }
}

/** After a crash the queue runs it again from the start, and the daily sweep takes what was half written. */
export const makeClientExport = job<Pick<ExportRow, 'clientId' | 'clientExportId'>>({
  name: 'make-client-export',
  async run(platform, wanted) {
    const transaction = inClientOf(platform, wanted)
    const isWanted = eq(clientExport.clientExportId, wanted.clientExportId)
    const [row] = await transaction(({ db }) => db.select().from(clientExport).where(isWanted))
    if (row?.state !== 'making') return
    const parts: ExportRow['parts'] = []
    try {
      await writeParts(platform, row, parts)
      await transaction(async (work) => {
        await save(work, row, { state: 'ready', percent: 100, parts })
        for (const part of parts)
          await keepFile(work, { ...part, contentType: 'application/zip' }, { siteId: null })
      })
    } catch (err) {
      for (const { fileId } of parts) await platform.files.remove(fileId)
      if (err instanceof Stopped) return
      platform.log.error({ err }, "A client's export failed")
      await transaction((work) => save(work, row, { state: 'failed' }))
    }
  },
})
