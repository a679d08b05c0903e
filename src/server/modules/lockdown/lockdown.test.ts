import { once } from 'node:events'
import { eq, sql } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { accessApi } from '#contracts/access.ts'
import { activationApi } from '#contracts/activations.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { doorApi } from '#contracts/hardware.ts'
import { lockdownApi, lockdownChanged } from '#contracts/lockdowns.ts'
import { client } from '#schema/clients.ts'
import { addDoorIn, addGroup } from '#testing/access-records.ts'
import { addGatewayEntrance, LocalAgent } from '#testing/agents.ts'
import { addActiveFob, addEntrance, eventsAt, isInStep, reasonAt } from '#testing/doors.ts'
import { HubListener } from '#testing/hub-listener.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { appointInstaller, guestOf, switchTo } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'

async function anEstate() {
  const tenant = await newTenant()
  const { api } = tenant
  const { site, door } = await addEntrance(api, { readsOut: true })
  const memberOf = async (fields) => {
    const { groupId } = await addGroup(api, fields, [{ doorId: door.doorId }])
    const fob = await addFob(api)
    await api.call(activationApi.activateFob, { fobId: fob.fobId, groupId })
    return fob
  }
  const resident = await addActiveFob(api, site, { personId: (await addPerson(api)).personId })
  const cleaner = await memberOf({ name: 'Cleaners' })
  const warden = await memberOf({ name: 'Wardens', passesLockdown: true })
  const reasons = async () => {
    const found = []
    for (const { keycode } of [resident, cleaner, warden]) found.push(await reasonAt(api, door, { keycode }))
    return found
  }
  return { ...tenant, site, door, resident, cleaner, reasons, place: { scope: 'site', siteId: site.siteId } }
}

test('the strictest of two lockdowns holds, and ending each gives back what it took', async () => {
  const { api, door, place, reasons } = await anEstate()
  const mild = await api.call(lockdownApi.begin, { scope: 'client', residentsMayGoHome: true })
  expect(await reasons()).toEqual(['granted', 'lockdown', 'granted'])
  const strict = await api.call(lockdownApi.begin, { ...place, reason: 'Intruder' })
  expect(await reasons()).toEqual(['lockdown', 'lockdown', 'granted'])
  expect((await api.call(doorApi.get, door)).lockdown).toBe('everyone')

  await api.call(lockdownApi.end, strict)
  expect(await reasons()).toEqual(['granted', 'lockdown', 'granted'])
  await api.call(lockdownApi.end, mild)
  expect(await reasons()).toEqual(['granted', 'granted', 'granted'])
  expect((await api.call(lockdownApi.list, { ended: true, query: 'intruder' })).datums).toMatchObject([
    { placeName: 'Mill Estate', beganBy: 'Test User', endedBy: 'Test User', confirmedCount: 1 },
  ])
})

test("a door's lockdown leaves the other doors alone, and stops nobody leaving", async () => {
  const { api, site, door, resident } = await anEstate()
  const { keycode } = resident
  const gate = await addDoorIn(api, site, 'Gate', { controllerId: door.controllerId })
  await api.call(lockdownApi.begin, { scope: 'door', doorId: door.doorId })
  expect(await reasonAt(api, gate, { keycode })).toBe('granted')
  expect(await reasonAt(api, door, { keycode })).toBe('lockdown')

  await api.call(fleetApi.simulateDoor, { doorId: door.doorId, happening: 'exit-button' })
  await expect.poll(async () => (await api.call(fleetApi.doorStatus, door)).state).toBe('unlocked')
  expect(await reasonAt(api, door, { keycode, direction: 'out' })).toBe('granted')
  expect((await eventsAt(api, door))[0].waived).toBe('lockdown')
})

test('it counts people once, and not those who pass it or whose fobs do not work', async () => {
  const { api, site, place, resident } = await anEstate()
  await addActiveFob(api, site, { personId: resident.personId })
  await addActiveFob(api, site, { status: 'lost' })
  await addActiveFob(api, site, { validTo: '2020-01-01' })
  await addActiveFob(api, site, { validTo: new Date().toLocaleDateString('sv', { timeZone: site.timeZone }) })
  expect(await api.call(lockdownApi.impact, place)).toEqual({
    doorCount: 1,
    shutOutCount: 3,
    shutOutIfResidentsGoHomeCount: 1,
  })
})

test('it reaches an offline controller on reconnecting, outlasts a restart, and is confirmed both ways', async () => {
  const { api, server } = await newTenant()
  const { site, door, controller, code } = await addGatewayEntrance(api)
  await addDoorIn(api, site, 'Gate')
  const { keycode } = await addActiveFob(api, site)
  const local = await LocalAgent.start(server.url, code)
  const present = async () =>
    (
      await local.agent.perform({
        kind: 'present',
        doorId: door.doorId,
        presented: { keycode, direction: 'in' },
      })
    ).reason
  const tally = async () =>
    (await api.call(lockdownApi.list, { open: true })).datums.map((it) => [
      it.confirmedCount,
      it.controllerCount,
    ])
  try {
    await expect.poll(() => isInStep(api, controller)).toBe(true)
    await local.disconnect()
    const begun = await api.call(lockdownApi.begin, { scope: 'client' })
    await expect.poll(tally).toEqual([[1, 2]])
    expect(await present()).toBe('granted')
    local.connect()
    await expect.poll(tally).toEqual([[2, 2]])

    await local.restart()
    await api.call(lockdownApi.end, begun)
    await expect.poll(tally).toEqual([[1, 2]])
    expect(await present()).toBe('lockdown')
    local.connect()
    await expect.poll(tally).toEqual([])
    expect(await present()).toBe('granted')
  } finally {
    await local.stop()
  }
})

test('its mark goes ahead even of a revocation', async () => {
  const { inDatabase, clientId } = await newTenant()
  const { rows } = await inDatabase(async ({ db }) => {
    await db.execute(sql`
      insert into lockdown (client_id, place_name, residents_may_go_home, began_by, created_at)
      values (${clientId}, 'All', false, 'Test', now())`)
    return db.execute(sql`select priority from access_mark where kind = 'site-rules'`)
  })
  expect(rows).toEqual([{ priority: -1 }])
})

test('unlocking during one needs the lockdown permission', async () => {
  const { api, addUser, door, place } = await anEstate()
  const operator = await addUser({ permissions: ['DOOR_READ', 'DOOR_UNLOCK'] })
  await api.call(lockdownApi.begin, place)
  expect((await operator.api.send(fleetApi.unlock, { doorId: door.doorId })).status).toBe(403)
  expect((await operator.api.call(doorApi.get, door)).can.unlock).toBe(false)
  expect((await api.send(fleetApi.unlock, { doorId: door.doorId })).status).toBe(204)
})

test('everyone is told of those at their sites, and a site-limited user works only their own', async () => {
  const { api, addUser, place } = await anEstate()
  const { siteId } = await addSite(api, 'Elsewhere')
  const limited = await addUser({ siteIds: [siteId] })
  const clerk = await addUser({ permissions: ['PERSON_READ'] })
  const hub = await HubListener.subscribe(clerk.api, lockdownChanged)
  await Promise.all([once(hub, 'hint'), api.call(lockdownApi.begin, place)])
  hub.close()
  expect((await clerk.api.call(lockdownApi.inForce)).datums).toMatchObject([{ can: { end: false } }])
  expect((await limited.api.call(lockdownApi.inForce)).datums).toEqual([])

  const whole = await api.call(lockdownApi.begin, { scope: 'client' })
  expect((await limited.api.call(lockdownApi.inForce)).datums).toMatchObject([{ can: { end: false } }])
  const statusOf = async (endpoint, input) => (await limited.api.send(endpoint, input)).status
  expect(await statusOf(lockdownApi.end, { lockdownId: whole.lockdownId })).toBe(403)
  expect(await statusOf(lockdownApi.begin, { scope: 'client' })).toBe(403)
  expect(await statusOf(lockdownApi.begin, place)).toBe(422)
  expect(await statusOf(lockdownApi.begin, { scope: 'site', siteId })).toBe(201)
})

test('an installer is told of it and can neither end it nor unlock through it; a contractor is not told', async () => {
  const owner = await anEstate()
  const installer = await appointInstaller(owner, { siteIds: [owner.site.siteId] })
  const contractor = await guestOf(owner, 'contractor')
  await switchTo(contractor, owner)
  await owner.api.call(lockdownApi.begin, owner.place)
  expect((await installer.api.call(lockdownApi.inForce)).datums).toMatchObject([{ can: { end: false } }])
  expect((await installer.api.refusal(fleetApi.unlock, { doorId: owner.door.doorId })).status).toBe(403)
  expect((await contractor.api.call(lockdownApi.inForce)).datums).toEqual([])
})

test('a site with no id is refused rather than taken for the whole client', async () => {
  const { api } = await newTenant()
  expect((await api.send(lockdownApi.begin, { scope: 'site' })).status).toBe(422)
})

test('an administrator of a locked-out client can begin and end one', async () => {
  const { api, server, clientId, place } = await anEstate()
  await server.platform.transactions.acrossClients('test', async ({ db }) => {
    await db.update(client).set({ lockedOutForNonPayment: true }).where(eq(client.clientId, clientId))
  })
  const begun = await api.call(lockdownApi.begin, place)
  expect((await api.call(lockdownApi.end, begun)).endedBy).toBe('Test User')
})

test('the access check explains it, for the time that it was in force and no other', async () => {
  const { api, door, cleaner, place } = await anEstate()
  const question = { fobId: cleaner.fobId, doorId: door.doorId }
  const begun = await api.call(lockdownApi.begin, place)
  await api.call(lockdownApi.end, begun)
  const during = await api.call(accessApi.explain, { ...question, at: begun.beganAt })
  expect(during.reason).toBe('lockdown')
  expect(during.summary).toContain('because a lockdown of Mill Estate, begun by Test User')
  expect((await api.call(accessApi.explain, question)).reason).toBe('granted')
})
