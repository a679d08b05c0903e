import { eq } from 'drizzle-orm'
import type { DemoUsername } from '#contracts/demo.ts'
import { replaceLogo } from '#modules/clients/index.ts'
import { SYSTEM } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { type FileContent, stageFile } from '#platform/files/files.ts'
import type { Platform } from '#platform/platform.ts'
import { user } from '#schema/identity.ts'

const SIDE = 128

/** A colour, and a white shape as an SVG path. They use no letters, as the machine may have no fonts. */
const LOGOS: [DemoUsername, colour: string, path: string][] = [
  ['owner', '#2b7a4b', 'M64 22 18 62h14v42h24V76h16v28h24V62h14z'],
  ['staff', '#0076a0', 'M24 28h80v18H24zM32 52h16v52H32zM80 52h16v52H80z'],
  ['installer', '#c2570c', 'M64 20 28 34v30c0 22 15 37 36 46 21-9 36-24 36-46V34z'],
  ['other-owner', '#5f3dc4', 'M24 104V60h22v44zM53 104V26h22v78zM82 104V46h22v58z'],
]

async function draw(colour: string, path: string): Promise<FileContent> {
  const { createCanvas, Path2D } = await import('@napi-rs/canvas')
  const canvas = createCanvas(SIDE, SIDE)
  const pen = canvas.getContext('2d')
  pen.fillStyle = colour
  pen.fillRect(0, 0, SIDE, SIDE)
  pen.fillStyle = '#fff'
  pen.fill(new Path2D(path))
  return { contentType: 'image/png', body: await canvas.encode('png') }
}

export async function addLogos({ transactions, files }: Platform): Promise<void> {
  for (const [username, colour, path] of LOGOS) {
    const staged = await stageFile(files, await draw(colour, path))
    await transactions.acrossClients('demo', async (work) => {
      const { clientId } = only(await work.db.select().from(user).where(eq(user.username, username)))
      await work.withinClient(clientId, SYSTEM, (inside) => replaceLogo(inside, staged))
    })
  }
}
