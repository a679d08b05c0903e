import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import type { HostingData, TypeData } from '#domain/shop/parts.ts'
import {
  changeSettings,
  dispatchOrder,
  itemsOf,
  lockOrder,
  moveOrder,
  type OrderRow,
  placeOrder,
} from '#modules/shop-orders/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { Author, OpenWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { address } from '#schema/client-details.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { area } from '#schema/sites.ts'
import { type DEMO_PARTS, demoPartId } from './parts.ts'
import { SeededChoices } from './seeded-choices.ts'

type Line = [code: keyof typeof DEMO_PARTS, quantity: number, typeData?: TypeData]
type Happening = Parameters<typeof moveOrder>[2]

interface Story {
  username: string
  daysAgo: number
  poNumber?: string
  lines: Line[]
  /** What staff did, a day later. */
  handling: Happening[]
  note?: string
}

interface Staff extends Author {
  clientId: string
}

const SETTINGS = {
  legalName: 'Lintel Demonstration Ltd',
  address: '1 Example Quay\nLeeds\nLS1 4AP',
  vatNumber: 'GB000000000',
  howToPay: 'Please pay within 30 days, by bank transfer to sort code 00-00-00, account 00000000.',
}
const DISPATCHED: Happening[] = ['startProcessing', 'complete']

function stories(lodge: HostingData, estate: HostingData): Story[] {
  return [
    {
      username: 'installer',
      daysAgo: 348,
      poNumber: 'JOB-2871',
      lines: [['HOST-12', 1, estate]],
      handling: DISPATCHED,
    },
    {
      username: 'owner',
      daysAgo: 48,
      poNumber: 'CVH-20417',
      lines: [
        ['HOST-12', 1, lodge],
        ['GUIDE', 40],
        ['EXIT-G', 2],
      ],
      handling: ['approve', ...DISPATCHED],
      note: 'Parcel post, EX204170GB',
    },
    {
      username: 'installer',
      daysAgo: 36,
      poNumber: 'JOB-3312',
      lines: [
        ['DC2', 1],
        ['RD-P', 4],
        ['FOB-10', 2],
      ],
      handling: DISPATCHED,
      note: 'Courier, 5521 0934',
    },
    {
      username: 'other-owner',
      daysAgo: 12,
      lines: [['CR-100', 2]],
      handling: ['reject'],
      note: 'Please open an account with us first.',
    },
    {
      username: 'installer',
      daysAgo: 4,
      poNumber: 'JOB-3358',
      lines: [
        ['LC1', 3],
        ['PH4', 1],
        ['FOB-10', 1],
        ['EXIT-G', 3],
      ],
      handling: ['startProcessing'],
    },
    {
      username: 'other-owner',
      daysAgo: 3,
      lines: [
        ['CR-10', 1],
        ['FOB-10', 1],
      ],
      handling: ['approve'],
    },
    { username: 'owner', daysAgo: 2, poNumber: 'CVH-20502', lines: [['FOB-50', 1]], handling: ['approve'] },
    {
      username: 'owner',
      daysAgo: 0,
      poNumber: 'CVH-20511',
      lines: [
        ['CR-100', 1],
        ['FOB-10', 3],
      ],
      handling: [],
    },
  ]
}

function daysBefore(work: OpenWork, days: number): OpenWork {
  const now = addMs(work.now, -days * DAY_MS)
  return {
    ...work,
    now,
    withinClient: (clientId, author, run) =>
      work.withinClient(clientId, author, (inside) => run({ ...inside, now })),
  }
}

async function place(work: OpenWork, { username, poNumber, lines }: Story): Promise<OrderRow> {
  const author = only(await work.db.select().from(user).where(eq(user.username, username)))
  return work.withinClient(author.clientId, author, async (inside) => {
    const [saved] = await inside.db.select().from(address).orderBy(address.createdAt)
    const wanted = []
    for (const [code, quantity, typeData] of lines)
      wanted.push({ partNumberId: await demoPartId(inside, code), quantity, typeData })
    return placeOrder(
      inside,
      { author, takesCards: false },
      {
        checkoutKey: randomUUID(),
        lines: wanted,
        paymentMethod: 'account',
        address: saved ?? { line1: '12 Mill Lane', town: 'Halifax', postcode: 'HX1 1AA' },
        poNumber,
        contactEmail: author.email,
        acceptTerms: true,
      },
    )
  })
}

async function dispatch(
  work: OpenWork,
  staff: Staff,
  order: OrderRow,
  note: string | undefined,
): Promise<void> {
  const choices = new SeededChoices(`order ${order.orderNumber}`)
  const goods = (await work.withinClient(order.clientId, staff, (inside) => itemsOf(inside, order))).filter(
    (it) => it.deviceType || it.kind === 'fob',
  )
  const items = goods.map(({ shopOrderItemId, deviceType, units, quantity }) => ({
    shopOrderItemId,
    units: Array.from({ length: units * quantity }, (_, index) =>
      deviceType
        ? { udn: `${DEVICE_TYPES[deviceType].prefix.padEnd(4, 'E')}${7301 + index}` }
        : { keycode: choices.keycode() },
    ),
  }))
  const parties = {
    provider: { clientId: staff.clientId, author: staff },
    buyer: { clientId: order.clientId, author: staff },
  }
  await dispatchOrder(work, parties, { shopOrderId: order.shopOrderId, items, note })
}

/** None is by card, as the demo takes no money. The installer is billed monthly. */
export async function addOrders(work: OpenWork): Promise<void> {
  const { db } = work
  const staff = only(await db.select().from(user).where(eq(user.username, 'staff')))
  const installer = only(await db.select().from(user).where(eq(user.username, 'installer')))
  const site = async (name: string): Promise<HostingData> =>
    only(await db.select({ siteId: area.siteId }).from(area).where(eq(area.name, name)))
  await changeSettings({ ...work, actor: { ...staff, homeClientId: staff.clientId } }, SETTINGS)
  await db.update(client).set({ monthlyBilling: true }).where(eq(client.clientId, installer.clientId))

  for (const story of stories(await site('Rowan Lodge'), await site('Mill Estate'))) {
    const order = await place(daysBefore(work, story.daysAgo), story)
    const nextDay = daysBefore(work, story.daysAgo - 1)
    for (const happening of story.handling) {
      const note = happening === story.handling.at(-1) ? story.note : undefined
      if (happening === 'complete') await dispatch(nextDay, staff, order, note)
      else
        await nextDay.withinClient(order.clientId, staff, async (inside) =>
          moveOrder(inside, await lockOrder(inside, order.shopOrderId), happening, note),
        )
    }
  }
}
