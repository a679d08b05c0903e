import { randomUUID } from 'node:crypto'
import { beforeAll, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { auditApi } from '#contracts/audit.ts'
import { partPriceApi } from '#contracts/catalogue.ts'
import { doorApi } from '#contracts/hardware.ts'
import { quotableSiteApi, quoteApi } from '#contracts/quotes.ts'
import { engineerApi } from '#contracts/relationships.ts'
import { readerApi } from '#contracts/wiring.ts'
import { CABLINGS } from '#domain/quotes/quote.ts'
import { problemWith } from '#testing/api.ts'
import { addPart } from '#testing/catalogue.ts'
import { addArea, addController, addDoor, addFob, addPerson, addSite } from '#testing/records.ts'
import { engineerOf } from '#testing/relationships.ts'
import { addStock } from '#testing/stock.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'

// Other tests add parts too, so these ask nothing of which controller or pack is the cheapest.

let staff, reader
beforeAll(async () => {
  staff = await newStaff()
  reader = await addPart(staff, { deviceType: 'reader' })
})

it('works from the doors, hardware and fobs that a site really has', async () => {
  const { api, clientId } = await newTenant()
  await staff.api.call(partPriceApi.create, { clientId, partNumberId: reader.partNumberId, price: 1 })
  const site = await addSite(api)
  const flats = [await addArea(api, site, 'Flat', 'Flat 1'), await addArea(api, site, 'Flat', 'Flat 2')]
  await addDoor(api, site, await addController(api, site), { name: 'Planned', readsOut: true })
  const fitted = await addController(api, site, { name: 'Riser', udn: await addStock(api, 'dc2') })
  const { doorId } = await addDoor(api, site, fitted, { name: 'Wired' })
  await api.call(readerApi.create, { name: 'In', doorId, direction: 'in', wiegandChannel: 1 })
  const { personId } = await addPerson(api)
  await addFob(api, { personId })
  await addFob(api, { personId, status: 'lost' })
  await api.call(activationApi.activatePerson, { personId, areaId: flats[0].areaId })

  const quote = await api.call(quoteApi.create, { siteId: site.areaId })
  expect(quote.doors).toMatchObject([
    { name: 'Planned', controllerName: null, missingReaders: 2 },
    { name: 'Wired', controllerName: 'Riser', missingReaders: 0 },
  ])
  expect(quote.fobs).toContainEqual(
    expect.objectContaining({ typeName: 'Flat', areaCount: 2, issued: 1, wanted: 3 }),
  )
  expect(quote.lines).toContainEqual(
    expect.objectContaining({ code: reader.code, quantity: 2, unitPrice: 1 }),
  )
  const { body } = await api.call(quoteApi.pdf, { quoteId: quote.quoteId })
  expect(Buffer.from(body).toString('latin1', 0, 5)).toBe('%PDF-')
})

it('goes out of date when the structure changes, and must then be re-requested', async () => {
  const { api } = await newTenant()
  const site = await addSite(api)
  const { quoteId } = await api.call(quoteApi.create, { siteId: site.areaId })
  const state = async () => (await api.call(quoteApi.list)).datums[0].state
  await api.call(quoteApi.update, {
    quoteId,
    choices: { newDoors: [{ areaId: site.areaId, count: 3, readsOut: false }] },
  })

  await api.call(areaApi.update, { areaId: site.areaId, name: 'Renamed' })
  await addFob(api)
  await addSite(api, 'Another')
  expect(await state()).toBe('current')

  let controller, door
  for (const change of [
    () => addArea(api, site, 'Flat', 'Flat 1'),
    async () => (controller = await addController(api, site)),
    async () => (door = await addDoor(api, site, controller)),
    () => api.call(doorApi.update, { doorId: door.doorId, readsOut: true }),
  ]) {
    await change()
    expect(await state()).toBe('out-of-date')
    expect((await api.refusal(quoteApi.basket, { quoteId })).error).toMatch(/Re-request it first$/)
    expect((await api.refusal(quoteApi.update, { quoteId, choices: { spareFobs: 1 } })).status).toBe(409)
    expect((await api.call(quoteApi.reRequest, { quoteId })).state).toBe('current')
  }
  expect(await api.call(quoteApi.get, { quoteId })).toMatchObject({
    siteName: 'Renamed',
    choices: { newDoors: [{ count: 2 }] },
  })
})

it('logs which choice changed, even if the total did not', async () => {
  const { api } = await newTenant()
  const { quoteId, choices } = await api.call(quoteApi.create, { siteId: (await addSite(api)).areaId })
  const cabling = CABLINGS.find((it) => it !== choices.cabling)
  await api.call(quoteApi.update, { quoteId, choices: { cabling } })
  const history = (await api.call(auditApi.list, { recordId: quoteId })).datums
  expect(history.find(({ action }) => action === 'update').changes).toEqual([
    { field: 'Choices changed', before: null, after: 'Cabling' },
  ])
})

it('takes adjustments into the basket, and refuses choices that are not of this site', async () => {
  const { api } = await newTenant()
  const { areaId: siteId } = await addSite(api)
  const { quoteId, version } = await api.call(quoteApi.create, { siteId })
  const [{ partNumberId, name }, badge] = [
    await addPart(staff, { kind: 'hosting' }),
    await addPart(staff, { kind: 'badge' }),
  ]
  const choose = (choices) => api.refusal(quoteApi.update, { quoteId, choices })

  expect(await choose({ adjustments: { [partNumberId]: 2 } })).toMatchObject({ status: 200, total: 2400 })
  expect(await api.call(quoteApi.basket, { quoteId })).toEqual([
    { partNumberId, name, quantity: 2, unitPrice: 1000, typeData: { siteId } },
  ])
  for (const choices of [
    { adjustments: { [badge.partNumberId]: 1 } },
    { newDoors: [{ areaId: (await addSite(api, 'Another')).areaId, count: 1, readsOut: false }] },
    { leftOutDoorIds: [randomUUID()] },
    { fobsPerArea: { [randomUUID()]: 1 } },
  ])
    expect((await choose(choices)).status).toBe(422)
  expect((await api.refusal(quoteApi.update, { quoteId, version, reference: 'Late' })).status).toBe(409)

  await api.call(areaApi.remove, { areaId: siteId })
  expect(await api.call(quoteApi.get, { quoteId })).toMatchObject({ state: 'out-of-reach', total: 2400 })
})

it('lets an installer quote at home for the sites where it is appointed, for as long as it is', async () => {
  const owner = await newTenant()
  const { api, siteId, relationshipId } = await engineerOf(owner)
  const other = await addSite(owner.api, 'Not theirs')
  expect((await api.call(quotableSiteApi.list)).datums).toMatchObject([{ siteId }])
  expect(await api.refusal(quoteApi.create, { siteId: other.areaId })).toEqual(
    problemWith('siteId', 'Site not found'),
  )

  const { quoteId, state, hasFobCounts } = await api.call(quoteApi.create, { siteId })
  expect({ state, hasFobCounts }).toEqual({ state: 'current', hasFobCounts: false })
  expect((await owner.api.call(quoteApi.list)).totalCount).toBe(0)

  await owner.api.call(engineerApi.revoke, { engineerId: relationshipId })
  expect((await api.call(quoteApi.get, { quoteId })).state).toBe('out-of-reach')
  for (const endpoint of [quoteApi.reRequest, quoteApi.basket])
    expect((await api.refusal(endpoint, { quoteId })).status).toBe(409)
})
