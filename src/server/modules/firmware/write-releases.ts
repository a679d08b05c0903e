import { and, eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { FirmwareImage } from '#contracts/firmware.ts'
import type { releaseApi } from '#contracts/firmware-releases.ts'
import { CHANNEL_LABELS, channelsAfter } from '#domain/hardware/firmware.ts'
import { HEADER_BYTES, nameOfRelease, whyNotRelease } from '#domain/hardware/firmware-header.ts'
import { inProvider, type StaffWork } from '#modules/identity/index.ts'
import type { AuditNote, OpenWork } from '#platform/database/work.ts'
import { conflict, invalid } from '#platform/errors.ts'
import { keepFile } from '#platform/files/files.ts'
import { asStaged, receiveFile } from '#platform/files/receive-file.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { firmwareImage, firmwareUpdate, IS_IN_HAND } from '#schema/firmware.ts'
import { type ImageRow, presentImage } from './images.ts'
import { lockOffers } from './offers.ts'
import { findImage } from './read-releases.ts'
import { cancelUpdates } from './write-updates.ts'

type NewImage = Omit<typeof firmwareImage.$inferInsert, 'createdAt'>

function noteOf(row: ImageRow, action: string): AuditNote {
  return { entity: 'firmware_image', action, recordId: row.firmwareImageId, label: nameOfRelease(row) }
}

export function uploadImage(
  context: WaitingContext,
  { sha256: expected, ...release }: ParsedInputOf<typeof releaseApi.upload>,
): Promise<FirmwareImage> {
  const { actor, platform } = context
  return receiveFile(context, expected, async ({ fileId, byteCount, sha256 }) => {
    const start = await platform.files.getPart(fileId, 0, HEADER_BYTES)
    const problem = whyNotRelease(start.toString(), release)
    if (problem) throw invalid('file', problem)
    if (start.indexOf('\n') === byteCount - 1) throw invalid('file', 'The file holds only its first line')

    const image = { ...release, fileId, byteCount, sha256 }
    return presentImage(
      await platform.transactions.acrossClients('staff', (work) => keepImage({ ...work, actor }, image)),
    )
  })
}

export async function keepImage(work: StaffWork, image: NewImage): Promise<ImageRow> {
  const [row] = await work.db
    .insert(firmwareImage)
    .values({ ...image, createdAt: work.now })
    .onConflictDoNothing()
    .returning()
  if (!row) throw invalid('firmwareVersion', 'This type of device already has an image of that version')

  const { channel, byteCount, sha256, notes } = row
  await inProvider(work, async (provider) => {
    await keepFile(provider, asStaged(row), { siteId: null })
    provider.audit({ ...noteOf(row, 'create'), after: { channel, byteCount, sha256, notes } })
  })
  return row
}

async function lockStanding(work: OpenWork, firmwareImageId: string): Promise<ImageRow> {
  await lockOffers(work)
  const row = await findImage(work.db, firmwareImageId)
  if (row.withdrawnAt) throw conflict(`${nameOfRelease(row)} has been withdrawn`)
  return row
}

export async function promoteImage(
  work: StaffWork,
  { firmwareImageId, channel }: ParsedInputOf<typeof releaseApi.promote>,
): Promise<FirmwareImage> {
  const row = await lockStanding(work, firmwareImageId)
  if (!channelsAfter(row.channel).includes(channel))
    throw invalid(
      'channel',
      `It is already in ${CHANNEL_LABELS[row.channel]}, and can only move to a wider channel`,
    )

  await work.db
    .update(firmwareImage)
    .set({ channel })
    .where(eq(firmwareImage.firmwareImageId, firmwareImageId))
  await inProvider(work, async (provider) =>
    provider.audit({ ...noteOf(row, 'promote'), before: { channel: row.channel }, after: { channel } }),
  )
  return presentImage({ ...row, channel })
}

/** Nothing that a client has in hand can keep a bad image in use. Its row stays, so its version is never used again. */
export async function withdrawImage(
  work: StaffWork,
  { firmwareImageId, reason }: ParsedInputOf<typeof releaseApi.withdraw>,
): Promise<{ cancelledCount: number }> {
  const { db } = work
  const row = await lockStanding(work, firmwareImageId)
  await db
    .update(firmwareImage)
    .set({ withdrawnAt: work.now, withdrawalReason: reason })
    .where(eq(firmwareImage.firmwareImageId, firmwareImageId))

  const isOfImage = and(eq(firmwareUpdate.firmwareImageId, firmwareImageId), IS_IN_HAND)
  const clients = await db
    .selectDistinct({ clientId: firmwareUpdate.clientId })
    .from(firmwareUpdate)
    .where(isOfImage)
  let cancelledCount = 0
  for (const { clientId } of clients) {
    const { changedCount } = await work.withinClient(clientId, work.actor, (inside) =>
      cancelUpdates(inside, isOfImage),
    )
    cancelledCount += changedCount
  }
  await inProvider(work, async (provider) =>
    provider.audit({ ...noteOf(row, 'withdraw-firmware'), after: { reason } }),
  )
  return { cancelledCount }
}
