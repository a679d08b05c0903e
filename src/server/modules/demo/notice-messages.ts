import { eq } from 'drizzle-orm'
import { DEFAULT_TIME_ZONE, localDateAt } from '#domain/time/time-zones.ts'
import { keepPicture, noticeMessages, replacePlaces } from '#modules/notice-messages/index.ts'
import { DAY_MS } from '#platform/clock.ts'
import { SYSTEM } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { type FileContent, stageFile } from '#platform/files/files.ts'
import type { Platform } from '#platform/platform.ts'
import { user } from '#schema/identity.ts'
import { noticeBoard } from '#schema/notice-boards.ts'
import { area } from '#schema/sites.ts'

type Message = Parameters<typeof noticeMessages.insert>[1] & {
  /** The names of areas and boards. */
  at: string[]
  /** In days from today. */
  begins?: number
  ends?: number
  hasPicture?: boolean
}

const PICTURE = { width: 1200, height: 900 }

const MESSAGES: Message[] = [
  {
    title: 'Window cleaning next week',
    text: 'The cleaners will work from the outside, between 8am and 4pm. Please keep your windows closed.',
    at: ['Mill Estate', 'Weavers Court'],
    ends: 12,
  },
  {
    title: 'Join the gardening club',
    text: 'We meet by the raised beds on Saturdays at 10am. Tools and tea are provided.',
    at: ['Mill Estate', 'Rowan Lodge'],
    hasPicture: true,
  },
  {
    title: 'Do not hold the door for strangers',
    text: 'Visitors should call the flat that they have come to see. Lost your fob? Tell us at once.',
    textColour: '#1a1b1e',
    backgroundColour: '#ffe066',
    at: ['Mill Estate', 'Weavers Court', 'Town Office'],
  },
  {
    title: 'Bin day is Tuesday',
    text: 'Recycling goes in the blue bins.',
    sticky: true,
    at: ['Mill Estate', 'Weavers Court'],
  },
  {
    title: 'Lunch is served at 12.30',
    text: 'In the dining room on the ground floor. Ask any carer if you would like it in your room.',
    periods: [{ days: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], start: '10:00', end: '13:00' }],
    at: ['Rowan Lodge lounge', 'Rowan Lodge landing'],
  },
  {
    title: 'Fire alarm test',
    text: 'Mondays at 11am. There is no need to leave.',
    sticky: true,
    at: ['Rowan Lodge', 'Town Office'],
  },
  {
    title: 'Water off for the morning',
    text: 'The tank is being cleaned between 9am and noon. Please fill a kettle beforehand.',
    at: ['Birch House'],
    begins: 5,
    ends: 7,
  },
  {
    title: "Residents' meeting",
    text: 'At 7pm in the community room.',
    at: ['Mill Estate'],
    begins: -20,
    ends: -9,
  },
  { title: 'Car park resurfacing', text: 'Dates to be confirmed.', at: [] },
]

/** It uses no letters, as the machine may have no fonts. */
async function drawGarden(): Promise<FileContent> {
  const { createCanvas } = await import('@napi-rs/canvas')
  const canvas = createCanvas(PICTURE.width, PICTURE.height)
  const pen = canvas.getContext('2d')
  function disc(colour: string, x: number, y: number, radius: number): void {
    pen.fillStyle = colour
    pen.beginPath()
    pen.arc(x, y, radius, 0, 2 * Math.PI)
    pen.fill()
  }
  disc('#cdeefb', 600, 450, 800)
  disc('#ffd43b', 1000, 170, 90)
  disc('#8ccf7e', 250, 1500, 950)
  disc('#5fb85c', 1000, 1600, 980)
  for (const [index, colour] of ['#e64980', '#f76707', '#7048e8', '#e03131'].entries()) {
    const [x, y] = [210 + index * 260, 430 + (index % 2) * 90]
    pen.fillStyle = '#2b7a4b'
    pen.fillRect(x - 7, y, 14, 330)
    for (let petal = 0; petal < 6; petal++)
      disc(colour, x + 58 * Math.cos((petal * Math.PI) / 3), y + 58 * Math.sin((petal * Math.PI) / 3), 36)
    disc('#fff3bf', x, y, 34)
  }
  return { contentType: 'image/webp', body: await canvas.encode('webp') }
}

export async function addNoticeMessages({ transactions, files }: Platform): Promise<void> {
  const garden = await stageFile(files, await drawGarden())
  await transactions.acrossClients('demo', async (open) => {
    const owner = only(await open.db.select().from(user).where(eq(user.username, 'owner')))
    const dayIn = (days: number | undefined): string | null =>
      days === undefined ? null : localDateAt(Date.parse(open.now) + days * DAY_MS, DEFAULT_TIME_ZONE)

    await open.withinClient(owner.clientId, SYSTEM, async (work) => {
      const areas = await work.db.select().from(area)
      const boards = await work.db.select().from(noticeBoard)
      const { pictureId } = await keepPicture(work, garden, { ...PICTURE, uploaderUserId: null })
      for (const { at, begins, ends, hasPicture, ...values } of MESSAGES) {
        const dates = { validFrom: dayIn(begins), validTo: dayIn(ends) }
        const row = await noticeMessages.insert(work, {
          ...values,
          ...dates,
          pictureId: hasPicture ? pictureId : null,
        })
        await replacePlaces(work, row, {
          areaIds: areas.filter((it) => at.includes(it.name)).map((it) => it.areaId),
          digitalNoticeBoardIds: boards
            .filter((it) => at.includes(it.name))
            .map((it) => it.digitalNoticeBoardId),
        })
      }
    })
  })
}
