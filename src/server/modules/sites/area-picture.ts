import { file } from '#platform/database/tables.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import { discardFile, type FileContent, keepFile, type StagedFile, stageFile } from '#platform/files/files.ts'
import { redrawPicture } from '#platform/files/images.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { findRow } from '#platform/records/references.ts'
import { area } from '#schema/sites.ts'
import { areas } from './area-store.ts'

const LONGEST_SIDE = 1600

export async function readAreaPicture(
  context: WaitingContext,
  { areaId }: { areaId: string },
): Promise<FileContent> {
  const { fileId, contentType } = await context.transaction(async (work) => {
    const { pictureId } = await findRow(work, area, areaId)
    if (!pictureId) throw notFound('picture')
    return findRow(work, file, pictureId)
  })
  return { contentType, body: await context.platform.files.get(fileId) }
}

export async function uploadAreaPicture(
  context: WaitingContext,
  { areaId }: { areaId: string },
): Promise<void> {
  await context.transaction((work) => findRow(work, area, areaId))
  const { bytes } = await context.readUpload()
  const staged = await stageFile(context.platform.files, await redrawPicture(bytes, LONGEST_SIDE))
  await context.transaction((work) => replaceAreaPicture(work, areaId, staged))
}

export async function replaceAreaPicture(
  work: ClientWork,
  areaId: string,
  staged: StagedFile | null,
): Promise<void> {
  const before = await areas.lock(work, areaId)
  if (staged) await keepFile(work, staged, { siteId: before.siteId })
  await areas.update(work, before, { pictureId: staged?.fileId ?? null })
  if (before.pictureId) await discardFile(work, before.pictureId)
}
