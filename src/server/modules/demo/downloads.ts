import { createHash } from 'node:crypto'
import type { SoftwarePlatform } from '#contracts/software.ts'
import { keepDocument, keepSoftware } from '#modules/downloads/index.ts'
import type { StaffWork } from '#modules/identity/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { SYSTEM } from '#platform/database/work.ts'
import { stageFile } from '#platform/files/files.ts'
import { OPAQUE, type ReceivedFile } from '#platform/files/receive-file.ts'
import { writePdf } from '#platform/pdf/write-pdf.ts'
import type { Platform } from '#platform/platform.ts'
import { clientOf } from './firmware.ts'

const DOCUMENTS = [
  {
    title: 'DC2 installation guide',
    description: 'Mounting, power and wiring for the two-door controller.',
    tags: ['dc2', 'installation', 'wiring'],
    isShared: true,
    fileName: 'dc2-installation.pdf',
    text: 'Mount the controller on the secure side of the door. Fit a suppression diode across every magnetic lock. Connect the battery last.',
  },
  {
    title: 'Wiring the reader bus',
    description: 'Cable, lengths and termination.',
    tags: ['installation', 'readers', 'wiring'],
    isShared: true,
    fileName: 'reader-bus.txt',
    text: 'Run one twisted pair from reader to reader, and never a star. Terminate each end with 120 ohms. Earth the screen at the controller only.',
  },
  {
    title: 'Bench test for returned units',
    description: 'What to check before a return is closed as no fault found.',
    tags: ['dc2', 'returns'],
    isShared: false,
    fileName: 'bench-test.txt',
    text: 'Photograph the board. Power it from the bench supply for an hour, then cycle each relay fifty times.',
  },
]

const SOFTWARE: [name: string, SoftwarePlatform, version: string, isShared: boolean, notes: string][] = [
  ['Bus scanner', 'windows', '2.9.0', true, 'Lists the devices on a bus through a USB adaptor.'],
  ['Bus scanner', 'windows', '2.10.0', true, 'Shows the error count of each reader.'],
  ['Bus scanner', 'macos', '2.10.0', true, 'Shows the error count of each reader.'],
  ['Bench tester', 'linux', '1.4.1', false, 'For the returns bench.'],
]

/** Short documents, and software that is only a line of text. */
export async function addDownloads({ transactions, files, clock }: Platform): Promise<void> {
  let daysAgo = 90
  async function publish(
    fileName: string,
    body: Buffer,
    keep: (work: StaffWork, file: ReceivedFile) => Promise<unknown>,
  ): Promise<void> {
    const { fileId, byteCount } = await stageFile(files, { contentType: OPAQUE, body })
    const file = { fileId, fileName, byteCount, sha256: createHash('sha256').update(body).digest('hex') }
    daysAgo -= 11
    await transactions.acrossClients('demo', async (work) => {
      const actor = { ...SYSTEM, homeClientId: await clientOf(work, 'staff') }
      await keep({ ...work, actor, now: addMs(work.now, -daysAgo * DAY_MS) }, file)
    })
  }

  for (const { fileName, text, ...labels } of DOCUMENTS) {
    const heading = { title: labels.title, createdAt: clock.now().toISOString() }
    const body = fileName.endsWith('.pdf')
      ? await writePdf(heading, (pdf) => void pdf.text(text))
      : Buffer.from(text)
    await publish(fileName, body, (work, file) =>
      keepDocument(work, labels, { ...file, text, textState: 'whole' }),
    )
  }
  for (const [name, platform, softwareVersion, isShared, notes] of SOFTWARE) {
    const body = Buffer.from(`The demo has no real ${name} ${softwareVersion} for ${platform}.\n`)
    await publish(`${name} ${softwareVersion}.txt`, body, (work, file) =>
      keepSoftware(work, { name, platform, softwareVersion, notes, isShared }, file),
    )
  }
}
