import { actorIn } from '#modules/identity/index.ts'
import { file } from '#platform/database/tables.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import { discardFile, type FileContent, keepFile, type StagedFile, stageFile } from '#platform/files/files.ts'
import { redrawPicture } from '#platform/files/images.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { findRow } from '#platform/records/references.ts'
import { client } from '#schema/clients.ts'
import { inAccount, requireEditing } from './account-rights.ts'
import { clients } from './client-store.ts'

const LONGEST_SIDE = 512

type Key = { clientId: string }

/** Anyone who can reach the client may see it, whatever their limits there and whatever they must do first. */
export async function readLogo({ platform, actor }: WaitingContext, { clientId }: Key): Promise<FileContent> {
  const there = await actorIn(platform, actor, clientId)
  const { fileId, contentType } = await platform.transactions.confined(
    { clientId, siteIds: null },
    there,
    async (work) => {
      const { clientPictureId } = await findRow(work, client, clientId)
      if (!clientPictureId) throw notFound('logo')
      return findRow(work, file, clientPictureId)
    },
  )
  return { contentType, body: await platform.files.get(fileId) }
}

export async function uploadLogo(context: WaitingContext, { clientId }: Key): Promise<void> {
  await inAccount(context, clientId, async ({ actor }) => requireEditing(actor))
  const { bytes } = await context.readUpload()
  const staged = await stageFile(context.platform.files, await redrawPicture(bytes, LONGEST_SIDE))
  await changeLogo(context, clientId, staged)
}

export function changeLogo(
  context: WaitingContext,
  clientId: string,
  staged: StagedFile | null,
): Promise<void> {
  return inAccount(context, clientId, (work) => {
    requireEditing(work.actor)
    return replaceLogo(work, staged)
  })
}

export async function replaceLogo(work: ClientWork, staged: StagedFile | null): Promise<void> {
  const before = await clients.lock(work, work.clientId)
  if (staged) await keepFile(work, staged, { siteId: null })
  await clients.update(work, before, { clientPictureId: staged?.fileId ?? null })
  if (before.clientPictureId) await discardFile(work, before.clientPictureId)
}
