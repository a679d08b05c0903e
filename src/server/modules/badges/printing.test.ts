import { createCanvas } from '@napi-rs/canvas'
import {
  BinaryBitmap,
  Code128Reader,
  HybridBinarizer,
  QRCodeReader,
  RGBLuminanceSource,
} from '@zxing/library'
import { expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { badgeDesignApi } from '#contracts/badge-designs.ts'
import { orderedBadgesApi as ordered, badgePrintApi as prints } from '#contracts/badge-prints.ts'
import { clientLogoApi } from '#contracts/client-logos.ts'
import { customFieldApi } from '#contracts/custom-fields.ts'
import { groupApi } from '#contracts/groups.ts'
import { personApi } from '#contracts/people.ts'
import { consentApi, personPictureApi } from '#contracts/person-privacy.ts'
import { shopOrderApi } from '#contracts/shop-orders.ts'
import { mapElements } from '#domain/badges/layout.ts'
import { STARTERS } from '#domain/badges/starters.ts'
import { DAY_MS } from '#platform/clock.ts'
import { file } from '#platform/database/tables.ts'
import { formWith } from '#testing/api.ts'
import { addBadgeDesign, pagesOf, printBadges, staffIn } from '#testing/badges.ts'
import { addPart } from '#testing/catalogue.ts'
import { clock } from '#testing/clock.ts'
import { addArea, addPerson, addSite } from '#testing/records.ts'
import { anOrder, dispatchOrder, placeOrder } from '#testing/shop-orders.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { purgePrints } from './purge.ts'

const EVERYONE = { kind: 'everyone' }
const changing = (changes) => mapElements(STARTERS.landscape, (it) => ({ ...it, ...changes[it.id] }))
const named = (api, name, fields) =>
  addPerson(api, { firstName: name.split(' ')[0], surname: name.split(' ').slice(1).join(' '), ...fields })

function aSquareOf(colour) {
  const canvas = createCanvas(40, 40)
  const pen = canvas.getContext('2d')
  pen.fillStyle = colour
  pen.fillRect(0, 0, 40, 40)
  return formWith('square.png', canvas.toBuffer('image/png'))
}

/** To the nearest of the sixteen levels, at a point given in millimetres. */
function colourAt(pen, x, y) {
  const [red, green, blue] = pen.getImageData((x * 300) / 25.4, (y * 300) / 25.4, 1, 1).data
  return `#${[red, green, blue].map((level) => Math.round(level / 17).toString(16)).join('')}`
}

function scan(reader, pen) {
  const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height)
  const greys = data.filter((_, index) => index % 4 === 1)
  return reader
    .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(greys, width, height))))
    .getText()
}

async function setUp(layout) {
  const owner = await newTenant()
  const staff = await staffIn(owner)
  return { owner, api: owner.api, staff, badgeDesignId: await addBadgeDesign(staff.api, layout) }
}

it('prints a CR80 page for each side, with the photo, the logo and any bleed, in order of surname', async () => {
  const { owner, api, staff, badgeDesignId } = await setUp()
  await named(api, 'Łukasz Żółć', { department: 'Care' })
  const { personId } = await named(api, 'Ada Okafor')
  await api.call(personPictureApi.set, { personId }, aSquareOf('#ff0000'))
  await api.call(clientLogoApi.set, { clientId: owner.clientId }, aSquareOf('#0000ff'))

  const pages = await pagesOf(await printBadges(staff, badgeDesignId, EVERYONE))
  expect(pages.map(({ size }) => size.join(' x '))).toEqual(Array(4).fill('85.60 x 53.98'))
  expect(pages[0].text.at(-1)).toBe('Ada Okafor')
  expect(pages[2].text.slice(-2)).toEqual(['Łukasz Żółć', 'Care'])
  const [ada, lukasz] = [await pages[0].draw(), await pages[2].draw()]
  expect([
    colourAt(ada, 17, 33),
    colourAt(ada, 31, 33),
    colourAt(ada, 75, 44),
    colourAt(lukasz, 17, 33),
  ]).toEqual(['#f00', '#fff', '#00f', '#fff'])

  const bled = await pagesOf(
    await printBadges(staff, badgeDesignId, { kind: 'picked', personIds: [personId] }, true),
  )
  expect(bled.map(({ size }) => size.join(' x '))).toEqual(Array(2).fill('91.60 x 59.98'))
  const front = await bled[0].draw()
  expect([colourAt(front, 0.2, 0.2), colourAt(front, 91.3, 15.5), colourAt(front, 91.3, 16.5)]).toEqual([
    '#068',
    '#068',
    '#fff',
  ])
})

it('prints QR codes and barcodes that scan', async () => {
  const code = { id: 'code', kind: 'code', x: 10, y: 12, width: 60, height: 30, field: 'surname' }
  const sideWith = (values) => ({ background: '#222222', elements: [{ ...code, ...values }] })
  const { api, staff, badgeDesignId } = await setUp({
    orientation: 'landscape',
    front: sideWith({ symbology: 'qrcode', text: 'Łukasz ^' }),
    back: sideWith({ symbology: 'code128', text: '^0042 ', x: 0, width: 85.6 }),
  })
  await named(api, 'Luke Nowak')
  const [front, back] = await pagesOf(await printBadges(staff, badgeDesignId, EVERYONE))
  expect(scan(new QRCodeReader(), await front.draw())).toBe('Łukasz ^Nowak')
  expect(scan(new Code128Reader(), await back.draw())).toBe('^0042 Nowak')
})

it('warns first of what the badges of a group or an area would lack, and shrinks a long name to fit', async () => {
  const { api, staff, badgeDesignId } = await setUp(
    changing({ code: { symbology: 'code128', field: 'name' } }),
  )
  const long = await named(api, 'Wolfeschlegelsteinhausenbergerdorff Featherstonehaugh-Cholmondeley', {
    department: 'Care '.repeat(39),
  })
  const wang = await named(api, '王 芳')
  const { groupId } = await api.call(groupApi.create, { name: 'Nights' })
  const site = await addSite(api)
  await api.call(activationApi.activatePerson, { personId: long.personId, groupId })
  await api.call(activationApi.activatePerson, {
    personId: wang.personId,
    areaId: (await addArea(api, site, 'Block', 'North')).areaId,
  })
  const review = async (who) => {
    const { personIds, warnings } = await api.call(prints.review, { badgeDesignId, who })
    return [personIds, warnings.map(({ message }) => message).slice(1)]
  }

  expect(await review({ kind: 'group', groupId })).toEqual([
    [long.personId],
    [
      'A QR code or barcode is too small for what it holds, and may not scan',
      'No photo',
      'Department is too long, and is cut short',
    ],
  ])
  expect(await review({ kind: 'area', areaId: site.areaId })).toEqual([
    [wang.personId],
    [
      'No photo',
      'Full name has letters that may not print properly',
      'Department is blank',
      'Full name has letters that a barcode cannot hold',
    ],
  ])
  const [front] = await pagesOf(await printBadges(staff, badgeDesignId, { kind: 'group', groupId }))
  expect(front.text.join('').replaceAll(' ', '')).toContain(long.name.replace(' ', ''))
  expect(front.text.at(-1)).toMatch(/…$/)

  const stranger = await addPerson((await newTenant()).api)
  const who = { kind: 'picked', personIds: [long.personId, stranger.personId] }
  expect((await staff.api.send(prints.start, { badgeDesignId, who })).status).toBe(422)
})

it('stops printing a field that is no longer public, and withdraws a PDF that holds one, or a withdrawn photo', async () => {
  const { api, staff } = await setUp()
  const { customFieldId } = await api.call(customFieldApi.create, {
    objectType: 'person',
    dataType: 'text',
    name: 'Role',
    public: true,
  })
  const layout = changing({ department: { field: `custom:${customFieldId}`, text: 'Role: ' } })
  const badgeDesignId = await addBadgeDesign(staff.api, layout)
  const { personId } = await named(api, 'Ada Okafor', { customValues: { [customFieldId]: 'Nurse' } })
  const { consentId } = await api.call(consentApi.record, { personId, purpose: 'picture' })
  await api.call(personPictureApi.set, { personId }, aSquareOf('#ff0000'))
  const print = async () => (await pagesOf(await printBadges(staff, badgeDesignId, EVERYONE)))[0]
  const list = () => staff.api.call(prints.list, { badgeDesignId })

  expect((await print()).text.at(-1)).toBe('Role: Nurse')
  await api.call(customFieldApi.update, { customFieldId, public: false })
  await staff.api.call(badgeDesignApi.update, { badgeDesignId, layout })
  expect((await print()).text.at(-1)).toBe('Ada Okafor')
  expect((await list()).map(({ state }) => state).toSorted()).toEqual(['done', 'outdated'])

  await api.call(consentApi.withdraw, { consentId })
  for (const { badgePrintId } of await list())
    expect((await staff.api.send(prints.pdf, { badgePrintId })).status).toBe(409)
  clock.advance(1000)
  expect(colourAt(await (await print()).draw(), 17, 33)).toBe('#fff')
})

it('makes one PDF for a double click, shows how far it has got, and keeps it for a day', async () => {
  const { owner, api, staff, badgeDesignId } = await setUp()
  await addPerson(api)
  const start = () => staff.api.call(prints.start, { badgeDesignId, who: EVERYONE })
  const [{ badgePrintId }] = await Promise.all([start(), start()])
  const list = () => staff.api.call(prints.list, { badgeDesignId })
  expect(await list()).toMatchObject([{ state: 'queued', doneCount: 0, badgeCount: 1 }])
  expect((await staff.api.send(prints.pdf, { badgePrintId })).status).toBe(409)
  await owner.server.jobs.runQueued()
  expect(await list()).toMatchObject([{ state: 'done', doneCount: 1 }])

  clock.advance(DAY_MS + 60_000)
  expect((await staff.api.send(prints.pdf, { badgePrintId })).status).toBe(404)
  await purgePrints.run(owner.server.platform, {})
  expect(await owner.inDatabase(({ db }) => db.$count(file))).toBe(0)
})

it("gives staff an order's PDF from their own client, and keeps its design while the order is open", async () => {
  const { owner, api, staff, badgeDesignId } = await setUp()
  const personIds = [(await named(api, 'Ada Okafor')).personId, (await named(api, 'Ben Gone')).personId]
  const { partNumberId } = await addPart(owner, { kind: 'badge' })
  const line = { partNumberId, quantity: 2, typeData: { badgeDesignId, personIds } }
  const stranger = await setUp()
  const refused = [
    { ...line, quantity: 1 },
    { ...line, typeData: { badgeDesignId, personIds: [personIds[0], personIds[0]] } },
    {
      ...line,
      typeData: { badgeDesignId, personIds: [personIds[0], (await addPerson(stranger.api)).personId] },
    },
    { ...line, typeData: { badgeDesignId: stranger.badgeDesignId, personIds } },
  ]
  for (const bad of refused) expect((await api.send(shopOrderApi.create, anOrder([bad]))).status).toBe(422)

  const order = await placeOrder(api, [line])
  const [{ shopOrderItemId, detail }] = order.items
  expect(detail).toBe((await staff.api.call(badgeDesignApi.get, { badgeDesignId })).name)
  await api.call(personApi.remove, { personId: personIds[1] })
  const holdersFor = async (reader) =>
    (await reader.call(shopOrderApi.get, { shopOrderId: order.shopOrderId })).items[0].people
  expect(await holdersFor(api)).toEqual([{ personId: personIds[0], name: 'Ada Okafor' }])
  expect(await holdersFor((await owner.addUser({ permissions: ['SHOPORDER_READ'] })).api)).toBeNull()
  const desk = (await newStaff()).api
  expect((await desk.call(ordered.review, { shopOrderItemId })).warnings[0].message).toBe(
    '1 of these people has been deleted, and will get no badge',
  )
  const { badgePrintId } = await desk.call(ordered.start, { shopOrderItemId })
  await owner.server.jobs.runQueued()
  expect(await desk.call(ordered.list, { shopOrderItemId })).toMatchObject([{ state: 'done' }])
  const pages = await pagesOf((await desk.call(ordered.pdf, { shopOrderItemId, badgePrintId })).body)
  expect([pages.length, pages[0].text.at(-1)]).toEqual([2, 'Ada Okafor'])

  expect(await staff.api.call(badgeDesignApi.usage, { badgeDesignId })).toEqual({
    uses: [{ what: 'open order', count: 1 }],
  })
  expect((await staff.api.send(badgeDesignApi.remove, { badgeDesignId })).status).toBe(409)
  await dispatchOrder(desk, order)
  await staff.api.call(badgeDesignApi.remove, { badgeDesignId })
})
