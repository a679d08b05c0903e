import { desc, eq, gt, lte, type SQL } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { CLIENT_EXPORT_DAYS, type ClientExport, type clientExportApi } from '#contracts/privacy.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import { type ClientWork, SYSTEM } from '#platform/database/work.ts'
import { conflict, forbidden, notFound, only } from '#platform/errors.ts'
import { discardFile, removeFileBytes, streamFile } from '#platform/files/files.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'
import { job } from '#platform/jobs/job.ts'
import type { Platform } from '#platform/platform.ts'
import type { Subject } from '#platform/records/personal-part.ts'
import { findRow } from '#platform/records/references.ts'
import { clientExport } from '#schema/privacy.ts'
import { chooseTables } from './client-tables.ts'
import { type ExportRow, makeClientExport } from './make-client-export.ts'
import { readShapes } from './tables.ts'

type FileApi = typeof clientExportApi.file

const LIFE_MS = CLIENT_EXPORT_DAYS * DAY_MS
const MOST_KEPT = 3

const mayDownload = (row: ExportRow, { permissions }: Actor): boolean =>
  row.permissions.every((it) => permissions.has(it))

function present(row: ExportRow, actor: Actor): ClientExport {
  const { clientExportId, state, percent, requestedBy, requestedAt, leftOut } = row
  return {
    clientExportId,
    state,
    percent,
    requestedBy,
    requestedAt,
    expiresAt: addMs(requestedAt, LIFE_MS),
    partSizes: row.parts.map(({ byteCount }) => byteCount),
    leftOut,
    canDownload: state === 'ready' && mayDownload(row, actor),
  }
}

function audit(work: ClientWork, { clientExportId: recordId }: ExportRow, action: string): void {
  work.audit({ entity: 'client_export', action, recordId, label: 'All data' })
}

export async function listExports({ db, now, actor }: Context): Promise<Page<ClientExport>> {
  const rows = await db
    .select()
    .from(clientExport)
    .where(gt(clientExport.requestedAt, addMs(now, -LIFE_MS)))
    .orderBy(desc(clientExport.requestedAt))
  return { datums: rows.map((row) => present(row, actor)), totalCount: rows.length }
}

export async function startExport(context: Context, platform: Platform): Promise<ClientExport> {
  const { db, actor, clientId, now } = context
  await takeTurn(context, 'client-export')
  const { datums } = await listExports(context)
  if (datums.some(({ state }) => state === 'making')) throw conflict('An export is being made already')
  if (datums.length >= MOST_KEPT) throw conflict(`At most ${MOST_KEPT} exports are kept. Delete one first`)
  const { leftOut } = chooseTables(platform, await readShapes(db), actor)
  const asked = { permissions: [...actor.permissions], requestedBy: actor.displayName, requestedAt: now }
  const row = only(
    await db
      .insert(clientExport)
      .values({ clientId, state: 'making', leftOut, ...asked })
      .returning(),
  )
  audit(context, row, 'create')
  context.enqueue(makeClientExport, { clientId, clientExportId: row.clientExportId })
  return present(row, actor)
}

export function downloadExport(
  { platform, actor, transaction }: WaitingContext,
  { clientExportId, part }: ParsedInputOf<FileApi>,
): Promise<OutputOf<FileApi>> {
  return transaction(async (work) => {
    const row = await findRow(work, clientExport, clientExportId)
    if (addMs(row.requestedAt, LIFE_MS) <= work.now) throw notFound('export')
    if (!mayDownload(row, actor))
      throw forbidden('This export was made by someone with rights that you lack. Make one of your own')
    if (row.state !== 'ready') throw conflict('This export is not ready')
    const stored = row.parts[part - 1]
    if (!stored) throw notFound('part')
    audit(work, row, 'export')
    const contentType = 'application/zip'
    const number = row.parts.length > 1 ? `-part-${part}` : ''
    const fileName = `all-data-${row.requestedAt.slice(0, 10)}${number}.zip`
    return {
      contentType,
      fileName,
      byteCount: stored.byteCount,
      body: streamFile(platform.files, { ...stored, contentType }),
    }
  })
}

/** Returns their files' ids. */
async function dropExports(work: ClientWork, where?: SQL): Promise<string[]> {
  const rows = await work.db.delete(clientExport).where(where).returning()
  for (const row of rows) audit(work, row, 'delete')
  const fileIds = rows.flatMap(({ parts }) => parts.map(({ fileId }) => fileId))
  for (const fileId of fileIds) await discardFile(work, fileId)
  return fileIds
}

export async function deleteExport(
  work: ClientWork,
  { clientExportId }: { clientExportId: string },
): Promise<void> {
  await findRow(work, clientExport, clientExportId)
  await dropExports(work, eq(clientExport.clientExportId, clientExportId))
}

/** Every export holds everyone. */
export async function eraseExports(platform: Platform, { clientId }: Subject): Promise<void> {
  const fileIds = await platform.transactions.asSystem(clientId, (work) => dropExports(work))
  for (const fileId of fileIds) await removeFileBytes.run(platform, { fileId })
}

export const purgeClientExports = job({
  name: 'purge-client-exports',
  cron: '47 * * * *',
  run: ({ transactions }) =>
    transactions.acrossClients('scheduled-job', async (work) => {
      const hasExpired = lte(clientExport.requestedAt, addMs(work.now, -LIFE_MS))
      const owners = await work.db
        .selectDistinct({ clientId: clientExport.clientId })
        .from(clientExport)
        .where(hasExpired)
      for (const { clientId } of owners)
        await work.withinClient(clientId, SYSTEM, (inside) => dropExports(inside, hasExpired))
    }),
})
