import { eq } from 'drizzle-orm'
import { asStaff, inProvider, type StaffWork } from '#modules/identity/index.ts'
import { file } from '#platform/database/tables.ts'
import { notFound } from '#platform/errors.ts'
import { discardFile, type FileContent, keepFile, type StagedFile, stageFile } from '#platform/files/files.ts'
import { redrawPicture } from '#platform/files/images.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { partNumber } from '#schema/catalogue.ts'
import { readPart } from './read-parts.ts'
import { parts } from './write-parts.ts'

type Key = { partNumberId: string }

const LONGEST_SIDE = 960

/** With no new picture, it removes the old. */
export async function replacePicture(
  work: StaffWork,
  { partNumberId, staged }: Key & { staged?: StagedFile },
): Promise<void> {
  const before = await parts.lock(work, partNumberId)
  await parts.update(work, before, { pictureId: staged?.fileId ?? null })
  await inProvider(work, async (provider) => {
    if (staged) await keepFile(provider, staged, { siteId: null })
    if (before.pictureId) await discardFile(provider, before.pictureId)
  })
}

export async function uploadPicture(context: WaitingContext, key: Key): Promise<void> {
  await context.transaction((work) => readPart(work, key))
  const picture = await redrawPicture((await context.readUpload()).bytes, LONGEST_SIDE)
  const staged = await stageFile(context.platform.files, picture)
  await asStaff(replacePicture)(context, { ...key, staged })
}

export async function readPicture({ platform }: WaitingContext, { partNumberId }: Key): Promise<FileContent> {
  const [found] = await platform.transactions.readAcrossClients('catalogue', (db) =>
    db
      .select({ fileId: file.fileId, contentType: file.contentType })
      .from(partNumber)
      .innerJoin(file, eq(file.fileId, partNumber.pictureId))
      .where(eq(partNumber.partNumberId, partNumberId)),
  )
  if (!found) throw notFound('picture')
  return { contentType: found.contentType, body: await platform.files.get(found.fileId) }
}
