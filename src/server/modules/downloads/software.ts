import { and, eq, getTableColumns, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { nameOfSoftware, type Software, type softwareApi } from '#contracts/software.ts'
import type { StaffWork } from '#modules/identity/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { versionOrder } from '#platform/database/version-order.ts'
import type { AuditNote } from '#platform/database/work.ts'
import { invalid, notFound, only } from '#platform/errors.ts'
import { type ReceivedFile, receiveFile, sendFile } from '#platform/files/receive-file.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { differences, requireVersion } from '#platform/records/edits.ts'
import { listPage, searchIn, whether } from '#platform/records/list.ts'
import { software } from '#schema/downloads.ts'
import { isSeenBy, recordChange } from './shelf.ts'

type Labels = Pick<Software, 'name' | 'platform' | 'softwareVersion' | 'notes' | 'isShared'>

const { fileId: _fileId, ...SHOWN } = getTableColumns(software)

/** Minus its place among the versions, so that the newest of each name comes first. */
const NEWEST_FIRST = sql`-rank() over (order by ${versionOrder(software.softwareVersion)})`

function noteOf(row: Software, action: string): AuditNote {
  return { entity: 'software', action, recordId: row.softwareId, label: nameOfSoftware(row) }
}

export function listSoftware(
  { platform, actor }: WaitingContext,
  query: ParsedInputOf<typeof softwareApi.list>,
): Promise<Page<Software>> {
  return platform.transactions.readAcrossClients('downloads', (db) =>
    listPage(db, query, {
      select: db.select(SHOWN).from(software).$dynamic(),
      table: software,
      filters: [
        isSeenBy(actor, software.isShared),
        searchIn(query.query, software.name, software.platform, software.softwareVersion, software.notes),
        query.platform && eq(software.platform, query.platform),
        whether(query.isShared, software.isShared),
      ],
      sorts: {
        name: [naturalOrder(software.name), NEWEST_FIRST, software.platform],
        createdAt: software.createdAt,
      },
      id: software.softwareId,
    }),
  )
}

export async function downloadSoftware(
  { platform, actor }: WaitingContext,
  { softwareId }: { softwareId: string },
): Promise<OutputOf<typeof softwareApi.file>> {
  const [row] = await platform.transactions.readAcrossClients('downloads', (db) =>
    db
      .select()
      .from(software)
      .where(and(eq(software.softwareId, softwareId), isSeenBy(actor, software.isShared))),
  )
  if (!row) throw notFound('software')
  return sendFile(platform.files, row)
}

export function uploadSoftware(
  context: WaitingContext,
  { sha256, ...labels }: ParsedInputOf<typeof softwareApi.upload>,
): Promise<Software> {
  return receiveFile(context, sha256, (file) =>
    context.platform.transactions.acrossClients('staff', (work) =>
      keepSoftware({ ...work, actor: context.actor }, labels, file),
    ),
  )
}

export async function keepSoftware(work: StaffWork, labels: Labels, file: ReceivedFile): Promise<Software> {
  const [row] = await work.db
    .insert(software)
    .values({ ...labels, ...file, createdAt: work.now })
    .onConflictDoNothing()
    .returning(SHOWN)
  if (!row) throw invalid('softwareVersion', 'This software already has that version for that platform')
  await recordChange(
    work,
    { ...noteOf(row, 'create'), after: { ...labels, sha256: row.sha256 } },
    { kept: file },
  )
  return row
}

export async function updateSoftware(
  work: StaffWork,
  { softwareId, version, ...values }: ParsedInputOf<typeof softwareApi.update>,
): Promise<Software> {
  const isIt = eq(software.softwareId, softwareId)
  const [row] = await work.db.select(SHOWN).from(software).where(isIt).for('update')
  if (!row) throw notFound('software')
  requireVersion(row, version, 'this software')
  const change = differences(row, values)
  if (!change) return row

  await recordChange(work, { ...noteOf(row, 'update'), ...change })
  return only(
    await work.db
      .update(software)
      .set({ ...values, version: row.version + 1 })
      .where(isIt)
      .returning(SHOWN),
  )
}

export async function removeSoftware(work: StaffWork, { softwareId }: { softwareId: string }): Promise<void> {
  const [row] = await work.db.delete(software).where(eq(software.softwareId, softwareId)).returning()
  if (!row) throw notFound('software')
  await recordChange(work, { ...noteOf(row, 'delete'), before: { sha256: row.sha256 } }, { discarded: row })
}
