import { createHash } from 'node:crypto'
import { eq } from 'drizzle-orm'
import type { DeviceType } from '#domain/hardware/device-types.ts'
import type { Channel } from '#domain/hardware/firmware.ts'
import { headerOf } from '#domain/hardware/firmware-header.ts'
import { keepImage, setBeta, stageUpdates, withdrawImage } from '#modules/firmware/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { stageFile } from '#platform/files/files.ts'
import { OPAQUE } from '#platform/files/receive-file.ts'
import type { Platform } from '#platform/platform.ts'
import { device } from '#schema/device-states.ts'
import { user } from '#schema/identity.ts'

const RELEASES: [DeviceType, version: string, Channel, daysAgo: number, kilobytes: number, notes: string][] =
  [
    ['dc2', '1.0.0', 'stable', 210, 352, 'First release.'],
    ['dc2', '1.0.9', 'stable', 64, 371, 'Reads long-range fobs sooner.'],
    ['dc2', '1.1.0', 'stable', 40, 380, 'Keeps the time through a longer power cut.'],
    ['dc2', '1.2.0-beta.1', 'beta', 6, 392, 'Reports the voltage of its battery.'],
    ['lock-controller', '1.0.3', 'stable', 26, 96, 'Ignores contact bounce on long cables.'],
    ['system-controller', '1.2.0', 'stable', 12, 2200, 'Finds the devices on its bus sooner after starting.'],
    ['dc10', '1.1.0', 'stable', 5, 410, 'Keeps the time through a longer power cut.'],
    ['dc10', '1.2.0-rc.1', 'internal', 1, 418, 'Reports the voltage of its battery.'],
    [
      'front-panel',
      '1.3.3',
      'stable',
      2,
      640,
      "Draws a notice board's transitions, ticker tape, clock and night mode.",
    ],
  ]

const WITHDRAWN = { version: '1.0.9', reason: 'It can lose the time after a power cut. Install 1.1.0.' }

/** Some images, which are only filler. The housing association has installed one, and has another staged. */
export async function addFirmware({ transactions, files }: Platform): Promise<void> {
  for (const [deviceType, firmwareVersion, channel, daysAgo, kilobytes, notes] of RELEASES) {
    const body = Buffer.alloc(kilobytes * 1024, `${headerOf({ deviceType, firmwareVersion })}\n`)
    const { fileId, byteCount } = await stageFile(files, { contentType: OPAQUE, body })
    const sha256 = createHash('sha256').update(body).digest('hex')
    const image = { deviceType, firmwareVersion, channel, notes, fileId, byteCount, sha256 }
    await transactions.acrossClients('demo', async (work) => {
      const actor = { ...SYSTEM, homeClientId: await clientOf(work, 'staff') }
      const then = { ...work, actor, now: addMs(work.now, -daysAgo * DAY_MS) }
      const { firmwareImageId } = await keepImage(then, image)
      if (firmwareVersion === WITHDRAWN.version)
        await withdrawImage({ ...work, actor }, { firmwareImageId, reason: WITHDRAWN.reason })
    })
  }
  await transactions.acrossClients('demo', async (open) => {
    await setBeta(
      { ...open, actor: SYSTEM },
      { clientId: await clientOf(open, 'other-owner'), takesBeta: true },
    )
    await open.withinClient(await clientOf(open, 'owner'), SYSTEM, async (work) => {
      for (const [name, install] of [
        ['Gatehouse', true],
        ['Lobby locks', false],
      ] as const) {
        const { deviceId } = only(await work.db.select().from(device).where(eq(device.name, name)))
        await stageUpdates({ ...work, actor: SYSTEM }, { deviceIds: [deviceId], install })
      }
    })
  })
}

export async function clientOf({ db }: OpenWork, username: string): Promise<string> {
  return only(await db.select().from(user).where(eq(user.username, username))).clientId
}
