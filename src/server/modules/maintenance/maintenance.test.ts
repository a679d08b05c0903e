import { eq, NoopLogger } from 'drizzle-orm'
import { describe, expect, it, vi } from 'vitest'
import { inspectionApi } from '#contracts/commissioning.ts'
import { customerApi } from '#contracts/customers.ts'
import { deviceApi } from '#contracts/devices.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { maintenanceApi } from '#contracts/maintenance.ts'
import { engineerApi } from '#contracts/relationships.ts'
import { nodeApi, readerApi } from '#contracts/wiring.ts'
import { client } from '#schema/clients.ts'
import { deviceState } from '#schema/device-states.ts'
import { addGateway } from '#testing/agents.ts'
import { clock } from '#testing/clock.ts'
import { checklistOf } from '#testing/commissioning.ts'
import { addActiveFob, addEntrance, isInStep } from '#testing/doors.ts'
import { exported } from '#testing/exports.ts'
import { addArea, addController, addDoor, addSite } from '#testing/records.ts'
import { guestOf, switchTo } from '#testing/relationships.ts'
import { search } from '#testing/searching.ts'
import { addStock } from '#testing/stock.ts'
import { newInstaller, newStaff, newTenant } from '#testing/tenant.ts'

const namesFor = async ({ api }, query = {}) =>
  (await api.call(maintenanceApi.devices, query)).datums.map((it) => it.name)
const setClient = (tenant, values) =>
  tenant.inDatabase(({ db }) => db.update(client).set(values).where(eq(client.clientId, tenant.clientId)))

it('lists the gravest faults first on every page, and each total filters to the devices that it counts', async () => {
  const owner = await newTenant()
  const { api, clientId } = owner
  const site = await addSite(api)
  const block = await addArea(api, site, 'Block', 'Élm House')
  const { commDeviceId } = await addGateway(api, site, 'Unused gateway')
  const weak = await addGateway(api, site, 'Weak gateway')
  const riser = await addController(api, site, { name: 'Riser' })
  const cut = await addController(api, site, { name: 'Yard' })
  await addDoor(api, site, cut, { name: 'Gate' })
  const { doorId } = await addDoor(api, block, riser)
  const reader = await api.call(readerApi.create, { doorId, name: 'Porch reader' })
  const hubs = []
  for (const name of ['Hub 10', 'Hub 9', 'Hub 2']) {
    const hub = {
      controllerId: riser.controllerId,
      type: 'power-hub',
      name,
      udn: await addStock(api, 'power-hub'),
    }
    hubs.push(await api.call(nodeApi.create, hub))
  }
  await expect.poll(() => isInStep(api, riser)).toBe(true)
  await expect.poll(() => isInStep(api, cut)).toBe(true)
  await api.call(deviceApi.simulate, { deviceId: reader.readerId, answers: false })
  await api.call(deviceApi.simulate, { deviceId: hubs[0].nodeId, tamper: true })
  await api.call(fleetApi.setLink, { controllerId: cut.controllerId, cut: true })
  await addActiveFob(api, site)
  const heard = { clientId, siteId: site.siteId, answers: true, deviceId: weak.commDeviceId }
  await owner.inDatabase(({ db }) => db.insert(deviceState).values({ ...heard, signalDbm: -100 }))

  const expected = {
    faulty: ['Yard', 'Porch reader', 'Hub 10', 'Weak gateway'],
    offline: ['Yard'],
    silent: ['Porch reader'],
    tamper: ['Hub 10'],
    mains: [],
    battery: [],
    clock: [],
    signal: ['Weak gateway'],
    pending: ['Yard'],
    'never-connected': ['Weak gateway', 'Unused gateway'],
  }
  const concerns = Object.fromEntries(Object.entries(expected).map(([key, names]) => [key, names.length]))
  await expect.poll(() => api.call(maintenanceApi.totals)).toMatchObject({ deviceCount: 8, concerns })
  for (const [concern, names] of Object.entries(expected))
    expect(await namesFor(owner, { concern }), concern).toEqual(names)

  const inOrder = [...expected.faulty, 'Hub 2', 'Hub 9', 'Riser', 'Unused gateway']
  const pages = [1, 2, 3, 4].map((page) => namesFor(owner, { page, per_page: 3 }))
  expect((await Promise.all(pages)).flat()).toEqual(inOrder)
  expect(await namesFor(owner, { sort: '-attention' })).toEqual(inOrder.toReversed())
  expect(await namesFor(owner, { kind: 'node' })).toEqual(['Hub 10', 'Hub 2', 'Hub 9'])
  expect(await namesFor(owner, { query: 'elm' })).toEqual(['Porch reader'])
  expect(await namesFor(owner, { query: hubs[1].udn.toLowerCase().replace(/../g, '$& ') })).toEqual(['Hub 9'])
  const rows = await exported(api, maintenanceApi.devices)
  expect(rows.map((row) => row.Device)).toEqual(inOrder)
  expect(rows[0]).toMatchObject({ State: 'Offline', 'Out of touch since': expect.stringMatching(/^\d\d\//) })

  // Each fault alone, at its very limit, puts a device on the short list that the totals read.
  const limits = {
    mains: { mains: false },
    battery: { batteryPercent: 20 },
    clock: { clockErrorMs: -60_000 },
  }
  for (const [concern, reading] of Object.entries(limits)) {
    await owner.inDatabase(async ({ db }) => {
      await db.delete(deviceState).where(eq(deviceState.deviceId, hubs[2].nodeId))
      await db.insert(deviceState).values({ ...heard, deviceId: hubs[2].nodeId, ...reading })
    })
    expect(await namesFor(owner, { concern })).toEqual(['Hub 2'])
  }
  expect((await api.call(maintenanceApi.devices, { query: 'unused' })).datums).toMatchObject([
    { deviceId: commDeviceId, place: 'Mill Estate', outOfTouchSince: null },
  ])
})

describe('an installer at home', () => {
  async function addCustomer(installer, name, terms = {}) {
    const owner = await newTenant(undefined, { name: `${name} ${crypto.randomUUID()}` })
    const site = await addSite(owner.api, `${name} Court`)
    const hiddenSite = await addSite(owner.api, 'Not theirs')
    const { commDeviceId } = await addGateway(owner.api, site, `${name} gateway`)
    await addGateway(owner.api, hiddenSite, 'Hidden gateway')
    const grant = { installerId: installer.clientId, siteIds: [site.siteId], ...terms }
    return {
      ...owner,
      site,
      hiddenSite,
      commDeviceId,
      ...(await owner.api.call(engineerApi.grant, grant)),
      clientId: owner.clientId,
    }
  }

  it("sees its customers' appointed sites, only while appointed, in as many queries for three as for one", async () => {
    clock.set('2027-06-01T12:00:00Z')
    const installer = await newInstaller()
    async function queriesMade() {
      const spy = vi.spyOn(NoopLogger.prototype, 'logQuery')
      await installer.api.call(maintenanceApi.devices)
      const count = spy.mock.calls.filter(([text]) => /device_health|two_factor_required/.test(text)).length
      spy.mockRestore()
      return count
    }
    const birch = await addCustomer(installer, 'Birch')
    const forOne = await queriesMade()
    const alder = await addCustomer(installer, 'Alder', { endDate: '2027-06-30' })
    await addCustomer(installer, 'Cedar', { startDate: '2027-07-01' })
    expect(forOne).toBeGreaterThan(0)
    expect(await queriesMade()).toBe(forOne)

    expect(await namesFor(installer)).toEqual(['Alder gateway', 'Birch gateway'])
    expect(await namesFor(installer, { clientId: birch.clientId })).toEqual(['Birch gateway'])
    expect(await namesFor(installer, { siteId: birch.hiddenSite.siteId })).toEqual([])
    expect(await namesFor(installer, { query: 'hidden' })).toEqual([])
    expect(await installer.api.call(maintenanceApi.totals)).toMatchObject({
      deviceCount: 2,
      otherClientCount: 2,
    })
    expect((await installer.api.call(maintenanceApi.sites)).datums).toMatchObject([
      { siteId: alder.site.siteId },
      { siteId: birch.site.siteId },
    ])
    expect(
      (await installer.api.refusal(maintenanceApi.site, { siteId: birch.hiddenSite.siteId })).status,
    ).toBe(404)

    await switchTo(installer, birch)
    expect(await namesFor(installer)).toEqual(['Birch gateway'])
    await switchTo(installer, installer)
    clock.set('2027-06-30T23:00:00Z')
    expect(await namesFor(installer)).toEqual(['Birch gateway', 'Cedar gateway'])
    await birch.api.call(engineerApi.revoke, { engineerId: birch.engineerId })
    expect(await namesFor(installer)).toEqual(['Cedar gateway'])
  })

  it('sees no more than switching would show, and is told whose hardware is missing', async () => {
    const installer = await newInstaller()
    const owner = await addCustomer(installer, 'Alder')
    await addController(owner.api, owner.site, { name: 'Riser', commDeviceId: owner.commDeviceId })
    const holding = (...permissions) => installer.addUser({ permissions })
    expect(await namesFor(await holding('CONTROLLER_READ', 'COMMDEVICE_READ'))).toEqual([])
    expect(await namesFor(await holding('CONTROLLER_READ', 'CLIENT_READ'))).toEqual(['Riser'])

    const shut = { 'two-factor': { twoFactorRequired: true }, 'locked-out': { lockedOutForNonPayment: true } }
    for (const [reason, values] of Object.entries(shut)) {
      await setClient(owner, { twoFactorRequired: false, ...values })
      expect(await namesFor(installer, { clientId: owner.clientId })).toEqual([])
      expect(await installer.api.call(maintenanceApi.totals)).toMatchObject({
        deviceCount: 0,
        withheld: [{ clientId: owner.clientId, reason }],
      })
    }
  })

  it('finds a UDN at an appointed site from the universal search, and agrees with its list of site owners', async () => {
    const installer = await newInstaller()
    const owner = await addCustomer(installer, 'Alder')
    const [udn, hiddenUdn] = [await addStock(owner.api, 'dc2'), await addStock(owner.api, 'dc2')]
    const riser = await addController(owner.api, owner.site, { name: 'Riser', udn })
    await addController(owner.api, owner.hiddenSite, { udn: hiddenUdn })
    expect(await search(installer.api, udn.toLowerCase())).toMatchObject({
      totalCount: 1,
      datums: [
        { title: 'Riser', type: 'Controller', url: `/administration/hardware-management?query=${udn}` },
      ],
    })
    expect((await search(installer.api, udn, { type: 'Node' })).datums).toEqual([])
    expect((await search(installer.api, hiddenUdn)).datums).toEqual([])
    expect((await search((await newInstaller()).api, udn)).datums).toEqual([])

    await expect.poll(() => isInStep(owner.api, riser)).toBe(true)
    await owner.api.call(fleetApi.setLink, { controllerId: riser.controllerId, cut: true })
    await expect.poll(() => namesFor(installer, { concern: 'offline' })).toEqual(['Riser'])
    expect((await installer.api.call(customerApi.list)).datums[0].health).toMatchObject([{ offline: 1 }])
  })
})

it("shows a manager and staff a client's whole fleet, and a contractor none of it", async () => {
  const owner = await newTenant()
  const { controller } = await addEntrance(owner.api)
  const seenBy = (who) => namesFor(who, { clientId: owner.clientId })
  expect(await seenBy(await guestOf(owner, 'managing'))).toEqual([controller.name])
  expect(await seenBy(await newStaff())).toEqual([controller.name])
  expect(await seenBy(await guestOf(owner, 'contractor'))).toEqual([])
  expect(await seenBy(await newTenant())).toEqual([])
})

it('counts a comm device as needing a visit until it passes an inspection', async () => {
  clock.set('2027-01-01T09:00:00Z')
  const owner = await newTenant()
  const { commDeviceId } = await addGateway(owner.api, await addSite(owner.api), 'Gateway')
  async function faultyAfter(day, fire) {
    clock.set(day)
    const checklist = { ...checklistOf('pass'), fire }
    await owner.api.call(inspectionApi.submit, {
      commDeviceId,
      checklist,
      notes: 'Tried with the fire panel',
    })
    return namesFor(owner, { concern: 'inspection' })
  }
  expect(await faultyAfter('2027-01-01T09:00:00Z', 'fail')).toEqual(['Gateway'])
  expect(await faultyAfter('2027-01-01T09:05:00Z', 'pass')).toEqual([])
})
