import { sql } from 'drizzle-orm'
import type { ZipEntry } from '#platform/files/write-zip.ts'
import type { Platform } from '#platform/platform.ts'
import { type ExportedTable, withoutSecrets } from './client-tables.ts'
import { fileNameOf, storedEntry } from './stored-files.ts'
import { type Read, walk } from './tables.ts'

/** Of 1,000 rows each. A long table is cut into files, so that an export can be cut into parts between them. */
const CHUNKS_IN_FILE = 100
const NAMES_A_FILE = /(^file|picture)_id$/

/** Takes from an iterator while `goesOn`, beginning with what was already taken, and leaves the rest in it. */
export async function* takeWhile<Item>(
  first: Item,
  rest: AsyncIterator<Item>,
  goesOn: () => boolean,
): AsyncGenerator<Item> {
  yield first
  while (goesOn()) {
    const next = await rest.next()
    if (next.done) return
    yield next.value
  }
}

async function* rowEntries(
  read: Read,
  { name, columns, where, key }: ExportedTable,
): AsyncGenerator<ZipEntry> {
  const listed = sql.join(
    columns.map((column) => sql.identifier(column.name)),
    sql`, `,
  )
  const value = sql`(select to_json(plain)::text from (select ${listed}) plain)`
  async function* lines(): AsyncGenerator<string> {
    for await (const rows of walk<string>(read, { from: name, where, key, value }))
      yield `${rows.map(withoutSecrets).join('\n')}\n`
  }
  const chunks = lines()
  let fileCount = 0
  for await (const first of chunks) {
    let taken = 0
    const number = ++fileCount === 1 ? '' : `.${fileCount}`
    yield {
      path: `tables/${name}${number}.jsonl`,
      content: takeWhile(first, chunks, () => ++taken < CHUNKS_IN_FILE),
    }
  }
}

/** Only the files that exported rows name, so a file needs the same right as its row. */
async function* fileEntries(platform: Platform, read: Read, table: ExportedTable): AsyncGenerator<ZipEntry> {
  const { name: from, columns, where, key, documents } = table
  for (const { name } of columns.filter((column) => NAMES_A_FILE.test(column.name))) {
    const column = sql`${sql.identifier(from)}.${sql.identifier(name)}`
    const value = sql`(select json_build_object('fileId', file_id, 'contentType', content_type) from file where file.file_id = ${column})`
    const seen = new Set<string>()
    for await (const found of walk<{ fileId: string; contentType: string } | null>(read, {
      from,
      where,
      key,
      value,
    })) {
      for (const stored of found) {
        if (!stored || seen.has(stored.fileId)) continue
        seen.add(stored.fileId)
        yield* storedEntry(platform, `files/${from}/${fileNameOf(stored)}`, stored.fileId)
      }
    }
  }
  for (const column of documents) {
    const value = sql`array[${sql.identifier(key[0] ?? 'client_id')}::text, encode(${sql.identifier(column)}, 'base64')]`
    for await (const found of walk<[string, string]>(read, { from, where, key, value, size: 10 })) {
      for (const [id, base64] of found)
        yield {
          path: `files/${from}/${id}.${column}`,
          isPacked: true,
          content: [Buffer.from(base64, 'base64')],
        }
    }
  }
}

export async function* tableEntries(
  platform: Platform,
  read: Read,
  table: ExportedTable,
): AsyncGenerator<ZipEntry> {
  yield* rowEntries(read, table)
  yield* fileEntries(platform, read, table)
}
