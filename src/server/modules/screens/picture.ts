import { picturesOf } from '#domain/notice-boards/player-link.ts'
import { loadProgrammes } from '#modules/notice-boards/index.ts'
import { file } from '#platform/database/tables.ts'
import { notFound } from '#platform/errors.ts'
import type { FileContent } from '#platform/files/files.ts'
import type { PublicContext } from '#platform/http/handler.ts'
import { findRow } from '#platform/records/references.ts'
import type { ScreenRow } from './identify.ts'

export async function readPicture(
  { platform }: PublicContext,
  { clientId, digitalNoticeBoardId }: ScreenRow,
  { pictureId }: { pictureId: string },
): Promise<FileContent> {
  const { contentType } = await platform.transactions.asSystem(clientId, async (work) => {
    const programme = (await loadProgrammes(work, [digitalNoticeBoardId])).get(digitalNoticeBoardId)
    if (!programme || !picturesOf(programme).includes(pictureId)) throw notFound('picture')
    return findRow(work, file, pictureId)
  })
  return { contentType, body: await platform.files.get(pictureId) }
}
