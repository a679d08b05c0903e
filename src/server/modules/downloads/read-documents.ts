import { and, arrayContains, eq, getTableColumns, type SQL, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { documentApi, FoundDocument, TagCount } from '#contracts/documentation.ts'
import { naturalOrder, textArray } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { sendFile } from '#platform/files/receive-file.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { everyWord, listPage, whether } from '#platform/records/list.ts'
import { document } from '#schema/downloads.ts'
import { isSeenBy } from './shelf.ts'

const EXCERPT = { before: 60, length: 200 }

const { text: _text, foldedText: _foldedText, fileId: _fileId, ...shown } = getTableColumns(document)
export const SHOWN = shown

const LABELS = sql`fold(concat_ws(' ', title, description, file_name, array_to_string(tags, ' ')))`

/** Around the first of the words that its text holds. A word that either end would cut gives way to an ellipsis. */
function excerptFor(query = ''): SQL<string | null> {
  const words = query.split(/\s+/).filter((word) => word !== '')
  return sql`(
    select case when start > 1 then regexp_replace(part, '^[^ ]{0,30} ?', '…') else part end
    from unnest(${textArray(words)}) word, strpos(folded_text, fold(word)) place,
      lateral (select greatest(place - ${EXCERPT.before}::int, 1) as start) opening,
      lateral (select substr("text", start, ${EXCERPT.length}::int) as cut) middle,
      lateral (select case when length(cut) < ${EXCERPT.length}::int then cut
        else regexp_replace(cut, ' ?[^ ]{0,30}$', '…') end as part) ending
    where place > 0 limit 1)`
}

export function listDocuments(
  { platform, actor }: WaitingContext,
  query: ParsedInputOf<typeof documentApi.list>,
): Promise<Page<FoundDocument>> {
  const isNamedFor = everyWord(query.query, (pattern) => sql`${LABELS} like ${pattern}`)
  const byTitle = naturalOrder(document.title)
  return platform.transactions.readAcrossClients('downloads', (db) =>
    listPage(db, query, {
      select: db
        .select({ ...SHOWN, excerpt: excerptFor(query.query) })
        .from(document)
        .$dynamic(),
      table: document,
      filters: [
        isSeenBy(actor, document.isShared),
        everyWord(query.query, (pattern) => sql`(${LABELS} like ${pattern} or folded_text like ${pattern})`),
        query.tag && arrayContains(document.tags, [query.tag]),
        whether(query.isShared, document.isShared),
      ],
      // Those that only mention what is searched for come after those that are about it.
      sorts: {
        title: isNamedFor ? [sql`(not (${isNamedFor}))`, byTitle] : byTitle,
        uploadedAt: document.uploadedAt,
      },
      id: document.documentId,
    }),
  )
}

export async function listTags({ platform, actor }: WaitingContext): Promise<TagCount[]> {
  const { rows } = await platform.transactions.readAcrossClients('downloads', (db) =>
    db.execute<TagCount>(sql`
      select tag, count(*)::int as "documentCount", (count(*) filter (where is_shared))::int as "sharedCount"
      from ${document}, unnest(tags) tag where ${isSeenBy(actor, document.isShared)}
      group by tag order by natural_key(tag)`),
  )
  return rows
}

export async function downloadDocument(
  { platform, actor }: WaitingContext,
  { documentId }: { documentId: string },
): Promise<OutputOf<typeof documentApi.file>> {
  const { fileId, fileName, byteCount } = document
  const [row] = await platform.transactions.readAcrossClients('downloads', (db) =>
    db
      .select({ fileId, fileName, byteCount })
      .from(document)
      .where(and(eq(document.documentId, documentId), isSeenBy(actor, document.isShared))),
  )
  if (!row) throw notFound('document')
  return sendFile(platform.files, row)
}
