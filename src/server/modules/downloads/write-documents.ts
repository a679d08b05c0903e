import { and, arrayContains, eq, ne, sql } from 'drizzle-orm'
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Document, documentApi } from '#contracts/documentation.ts'
import type { StaffWork } from '#modules/identity/index.ts'
import { sameText } from '#platform/database/columns.ts'
import type { AuditNote, OpenWork } from '#platform/database/work.ts'
import { type Invalid, invalid, notFound, only } from '#platform/errors.ts'
import { type ExtractedText, extractText } from '#platform/files/extract-text.ts'
import { type ReceivedFile, receiveFile } from '#platform/files/receive-file.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { differences, requireVersion } from '#platform/records/edits.ts'
import { document } from '#schema/downloads.ts'
import { SHOWN } from './read-documents.ts'
import { recordChange } from './shelf.ts'

type Labels = Pick<Document, 'title' | 'description' | 'tags' | 'isShared'>
type ReadFile = ReceivedFile & ExtractedText

const titleTaken = (): Invalid =>
  invalid('title', 'A document already has this title. Choose another, or replace the file of that one')

function noteOf({ documentId, title }: Document, action: string): AuditNote {
  return { entity: 'document', action, recordId: documentId, label: title }
}

function factsOf({
  fileName,
  byteCount,
  sha256,
}: Omit<ReceivedFile, 'fileId'>): Omit<ReceivedFile, 'fileId'> {
  return { fileName, byteCount, sha256 }
}

function receiveDocument(
  context: WaitingContext,
  sha256: string | undefined,
  keep: (work: StaffWork, file: ReadFile) => Promise<Document>,
): Promise<Document> {
  const { files, transactions } = context.platform
  return receiveFile(context, sha256, async (file) => {
    const extracted = await extractText(files, file.fileId)
    return transactions.acrossClients('staff', (work) =>
      keep({ ...work, actor: context.actor }, { ...file, ...extracted }),
    )
  })
}

async function lockDocument(
  { db }: OpenWork,
  documentId: string,
): Promise<{ row: Document; fileId: string }> {
  const [found] = await db
    .select({ row: SHOWN, fileId: document.fileId })
    .from(document)
    .where(eq(document.documentId, documentId))
    .for('update')
  if (!found) throw notFound('document')
  return found
}

async function save(
  { db }: OpenWork,
  { documentId }: Document,
  values: PgUpdateSetSource<typeof document>,
): Promise<Document> {
  return only(
    await db
      .update(document)
      .set({ ...values, version: sql`version + 1` })
      .where(eq(document.documentId, documentId))
      .returning(SHOWN),
  )
}

export function uploadDocument(
  context: WaitingContext,
  { sha256, ...labels }: ParsedInputOf<typeof documentApi.upload>,
): Promise<Document> {
  return receiveDocument(context, sha256, (work, file) => keepDocument(work, labels, file))
}

export async function keepDocument(work: StaffWork, labels: Labels, file: ReadFile): Promise<Document> {
  const [row] = await work.db
    .insert(document)
    .values({ ...labels, ...file, createdAt: work.now, uploadedAt: work.now })
    .onConflictDoNothing()
    .returning(SHOWN)
  if (!row) throw titleTaken()
  await recordChange(
    work,
    { ...noteOf(row, 'create'), after: { ...labels, ...factsOf(file) } },
    { kept: file },
  )
  return row
}

/** The old file stays until the new one is whole. */
export function replaceFile(
  context: WaitingContext,
  { documentId, sha256 }: ParsedInputOf<typeof documentApi.replace>,
): Promise<Document> {
  return receiveDocument(context, sha256, async (work, file) => {
    const old = await lockDocument(work, documentId)
    const note = { ...noteOf(old.row, 'update'), before: factsOf(old.row), after: factsOf(file) }
    await recordChange(work, note, { kept: file, discarded: old })
    return save(work, old.row, { ...file, uploadedAt: work.now })
  })
}

export async function updateDocument(
  work: StaffWork,
  { documentId, version, ...labels }: ParsedInputOf<typeof documentApi.update>,
): Promise<Document> {
  const { row } = await lockDocument(work, documentId)
  requireVersion(row, version, 'this document')
  const change = differences(row, labels)
  if (!change) return row
  const isNamesake = and(
    sameText(document.title, labels.title ?? row.title),
    ne(document.documentId, documentId),
  )
  if ((await work.db.$count(document, isNamesake)) > 0) throw titleTaken()

  const saved = await save(work, row, labels)
  await recordChange(work, { ...noteOf(saved, 'update'), ...change })
  return saved
}

export async function removeDocument(work: StaffWork, { documentId }: { documentId: string }): Promise<void> {
  const old = await lockDocument(work, documentId)
  await work.db.delete(document).where(eq(document.documentId, documentId))
  await recordChange(work, { ...noteOf(old.row, 'delete'), before: factsOf(old.row) }, { discarded: old })
}

export async function renameTag(
  work: StaffWork,
  { tag, name }: ParsedInputOf<typeof documentApi.renameTag>,
): Promise<{ changedCount: number }> {
  if (name === tag) throw invalid('name', 'That is its name already')
  const rows = await work.db
    .select({ documentId: document.documentId, tags: document.tags })
    .from(document)
    .where(arrayContains(document.tags, [tag]))
    .orderBy(document.documentId)
    .for('update')
  if (rows.length === 0) throw invalid('tag', 'No document has this tag')
  for (const { documentId, tags } of rows) {
    const renamed = new Set(tags.map((it) => (it === tag ? name : it)))
    await updateDocument(work, { documentId, tags: [...renamed].toSorted() })
  }
  return { changedCount: rows.length }
}
