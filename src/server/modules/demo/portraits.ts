import { eq, sql } from 'drizzle-orm'
import { recordConsent, setPersonPicture } from '#modules/people/index.ts'
import { only } from '#platform/errors.ts'
import { type FileContent, stageFile } from '#platform/files/files.ts'
import type { Platform } from '#platform/platform.ts'
import { user } from '#schema/identity.ts'
import { person } from '#schema/people.ts'

const SIDE = 256

const LOOKS: [backdrop: string, skin: string, hair: string, clothes: string][] = [
  ['#d0ebff', '#8d5524', '#1a1a1a', '#1864ab'],
  ['#fff3bf', '#f1c27d', '#6b4423', '#c92a2a'],
  ['#d3f9d8', '#c68642', '#212529', '#5f3dc4'],
  ['#ffe3e3', '#ffdbac', '#adb5bd', '#2b8a3e'],
  ['#e5dbff', '#e0ac69', '#3b2314', '#e8590c'],
  ['#c5f6fa', '#ffdbac', '#b5651d', '#343a40'],
]

/** A head and shoulders with no face, so that it is nobody's. */
async function draw([backdrop, skin, hair, clothes]: (typeof LOOKS)[number]): Promise<FileContent> {
  const { createCanvas } = await import('@napi-rs/canvas')
  const canvas = createCanvas(SIDE, SIDE)
  const pen = canvas.getContext('2d')
  const ovals = [
    [backdrop, 128, 200, 200],
    [clothes, 262, 96, 84],
    [hair, 98, 56, 60],
    [skin, 118, 46, 54],
  ] as const
  for (const [colour, y, width, height] of ovals) {
    pen.fillStyle = colour
    pen.beginPath()
    pen.ellipse(SIDE / 2, y, width, height, 0, 0, 2 * Math.PI)
    pen.fill()
  }
  return { contentType: 'image/png', body: await canvas.encode('png') }
}

/** For the first few of the housing association's people, each with their consent. */
export async function addPortraits({ transactions, files }: Platform): Promise<void> {
  const pictures = await Promise.all(LOOKS.map(async (look) => stageFile(files, await draw(look))))
  await transactions.acrossClients('demo', async (work) => {
    const actor = only(await work.db.select().from(user).where(eq(user.username, 'office')))
    await work.withinClient(actor.clientId, actor, async (inside) => {
      const people = await inside.db
        .select()
        .from(person)
        .orderBy(sql`fold(surname), fold(first_name)`)
        .limit(pictures.length)
      for (const [index, { personId }] of people.entries()) {
        await recordConsent(
          { ...inside, actor },
          { personId, purpose: 'picture', details: 'Signed at the office' },
        )
        if (index % 2 === 0) await recordConsent({ ...inside, actor }, { personId, purpose: 'contact' })
        await setPersonPicture(inside, personId, only(pictures.slice(index)))
      }
    })
  })
}
