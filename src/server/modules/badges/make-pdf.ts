import { randomUUID } from 'node:crypto'
import { and, eq } from 'drizzle-orm'
import { BLEED, elementsOf } from '#domain/badges/layout.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { keepFile } from '#platform/files/files.ts'
import { asJpegOrPng } from '#platform/files/images.ts'
import { job } from '#platform/jobs/job.ts'
import { batchesOf, forEachPaced } from '#platform/pacing.ts'
import type { Platform } from '#platform/platform.ts'
import { badgePrint } from '#schema/badges.ts'
import { BadgePdf } from './badge-pdf.ts'
import { readHolders, readSetting } from './holders.ts'

type Row = typeof badgePrint.$inferSelect
type InClient = <T>(run: (work: ClientWork) => Promise<T>) => Promise<T>

const BATCH = 25

async function record({ db, now }: ClientWork, { badgePrintId }: Row, values: Partial<Row>): Promise<void> {
  await db
    .update(badgePrint)
    .set({ ...values, heardAt: now })
    .where(eq(badgePrint.badgePrintId, badgePrintId))
}

/** Reads, draws and hands on a few badges at a time, and lets waiting requests go first. */
async function* bytesOf(
  { files, transactions }: Platform,
  inClient: InClient,
  print: Row,
): AsyncGenerator<Uint8Array> {
  const { layout, personIds, hasBleed, createdAt } = print
  const kinds = new Set(elementsOf(layout).map(({ kind }) => kind))
  const pictureOf = async (kind: 'photo' | 'logo', fileId: string | null): Promise<Uint8Array | undefined> =>
    fileId && kinds.has(kind) ? asJpegOrPng(await files.get(fileId)) : undefined

  const { clientName, logoId } = await inClient(readSetting)
  const logo = await pictureOf('logo', logoId)
  const pdf = await BadgePdf.open({
    title: `Badges: ${clientName}`,
    createdAt,
    layout,
    bleed: hasBleed ? BLEED : 0,
    logo,
  })
  let doneCount = 0
  for (const batch of batchesOf(personIds, BATCH)) {
    await transactions.giveWay()
    const holders = await inClient(async (work) => {
      await record(work, print, { doneCount })
      return readHolders(work, batch)
    })
    const photos: (Uint8Array | undefined)[] = []
    for (const { pictureId } of holders) photos.push(await pictureOf('photo', pictureId))
    await forEachPaced(holders, ({ values }, index) => pdf.add(values, photos[index]))
    yield* pdf.takeBytes()
    doneCount += batch.length
  }
  yield* pdf.finish()
}

/** It is tried once. One that fails, or whose server stops, says so and can be asked for again. */
export const makePdf = job<{ clientId: string; badgePrintId: string }>({
  name: 'make-badge-pdf',
  async run(platform, { clientId, badgePrintId }) {
    const inClient: InClient = (run) => platform.transactions.asSystem(clientId, run)
    const [print] = await inClient(({ db, now }) =>
      db
        .update(badgePrint)
        .set({ state: 'running', heardAt: now })
        .where(and(eq(badgePrint.badgePrintId, badgePrintId), eq(badgePrint.state, 'queued')))
        .returning(),
    )
    if (!print) return

    const staged = { fileId: randomUUID(), contentType: 'application/pdf', byteCount: 0 }
    async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        staged.byteCount += chunk.length
        yield chunk
      }
    }
    try {
      await platform.files.put(staged.fileId, counted(bytesOf(platform, inClient, print)))
      await inClient(async (work) => {
        await keepFile(work, staged, { siteId: null })
        await record(work, print, { state: 'done', doneCount: print.personIds.length, fileId: staged.fileId })
      })
    } catch (err) {
      platform.log.error({ err, badgePrintId }, 'Could not make a PDF of badges')
      await inClient((work) => record(work, print, { state: 'failed' }))
    }
  },
})
