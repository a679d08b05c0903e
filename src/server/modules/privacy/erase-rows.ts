import { type SQL, sql } from 'drizzle-orm'
import { type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { discardFile, removeFileBytes } from '#platform/files/files.ts'
import type { Platform } from '#platform/platform.ts'
import { ERASED, patternOf, type Subject } from '#platform/records/personal-part.ts'
import { erasedIn, type StatedTable, statedTables } from './tables.ts'

const ROWS_IN_CHUNK = { plain: 500, withFiles: 50 }

interface Erased {
  count: number
  fileIds: string[]
}

/** A partition's rows share their `ctid`s with another's, so the condition is applied to the change as well. */
async function eraseSome(
  work: OpenWork,
  table: StatedTable,
  where: SQL,
  { clientId }: Subject,
  limit: number | null,
): Promise<Erased> {
  const name = sql.identifier(table.name)
  const change = table.clears ? sql`update ${name} set ${sql.raw(table.clears)}` : sql`delete from ${name}`
  const { rows } = await work.db.execute<{ fileId: string | null }>(sql`
    ${change} where ctid = any(array(select ctid from ${name} where ${where} limit ${limit})) and ${where}
    returning ${table.file ? sql.identifier(table.file) : sql`null`} as "fileId"`)
  const fileIds = rows.flatMap(({ fileId }) => fileId ?? [])
  for (const fileId of fileIds)
    await work.withinClient(clientId, SYSTEM, (inside) => discardFile(inside, fileId))
  return { count: rows.length, fileIds }
}

/** Their own records, in one transaction, whose triggers tell the doors. Returns the files that went with them. */
export async function eraseRecords(work: OpenWork, platform: Platform, subject: Subject): Promise<string[]> {
  await work.db.execute(sql`set constraints all deferred`)
  const fileIds: string[] = []
  for (const table of statedTables(platform)) {
    const where = table.when === 'first' && erasedIn(table, subject)
    if (where) fileIds.push(...(await eraseSome(work, table, where, subject, null)).fileIds)
  }
  return fileIds
}

async function eraseTable(platform: Platform, table: StatedTable, subject: Subject): Promise<void> {
  if (table.erase) return table.erase(platform, subject)
  const where = erasedIn(table, subject)
  const limit = table.file ? ROWS_IN_CHUNK.withFiles : ROWS_IN_CHUNK.plain
  if (!where) return
  for (;;) {
    await platform.transactions.giveWay()
    const { count, fileIds } = await platform.transactions.acrossClients('history', (work) =>
      eraseSome(work, table, where, subject, limit),
    )
    // The queue would get to them, but "done" must not be said before they have gone.
    for (const fileId of fileIds) await removeFileBytes.run(platform, { fileId })
    if (count === 0) return
  }
}

async function strikeMentions(
  { transactions }: Platform,
  { name, mentions = [] }: StatedTable,
  { clientId, words }: Subject,
): Promise<void> {
  const pattern = patternOf(words)
  for (const column of mentions.map((it) => sql.identifier(it))) {
    await transactions.giveWay()
    await transactions.acrossClients('history', ({ db }) =>
      db.execute(sql`
      update ${sql.identifier(name)} set ${column} = regexp_replace(${column}, ${pattern}, ${ERASED}, 'gi')
      where client_id = ${clientId} and ${column} ~* ${pattern}`),
    )
  }
}

/** Everything else. It keeps no place of its own: after a crash it starts again, and finds only what is left. */
export async function eraseHistory(platform: Platform, subject: Subject): Promise<void> {
  const tables = statedTables(platform)
  for (const when of [undefined, 'last']) {
    for (const table of tables.filter((it) => it.when === when)) await eraseTable(platform, table, subject)
  }
  for (const table of tables) await strikeMentions(platform, table, subject)
}
