import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { accessApi } from '#contracts/access.ts'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import { HUB_RIGHTS_CHANGED } from '#contracts/core/hub.ts'
import { customerApi } from '#contracts/customers.ts'
import { eventApi, eventsStored } from '#contracts/events.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { doorApi } from '#contracts/hardware.ts'
import { personApi } from '#contracts/people.ts'
import { personImportApi } from '#contracts/person-imports.ts'
import { engineerApi, installerApi } from '#contracts/relationships.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, addEntrance, isInStep, reasonAt } from '#testing/doors.ts'
import { aRegister } from '#testing/estate.ts'
import { HubListener } from '#testing/hub-listener.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addController, addDoor, addFob, addPerson, addSite } from '#testing/records.ts'
import { appointInstaller, switchTo } from '#testing/relationships.ts'
import { newInstaller, newStaff, newTenant } from '#testing/tenant.ts'
import { warnOfExpiry } from './warn-of-expiry.ts'

async function estateWithInstaller(terms = {}) {
  const owner = await newTenant()
  const entrance = await addEntrance(owner.api)
  const { site } = entrance
  const resident = await addPerson(owner.api, { surname: 'Resident', siteId: site.areaId })
  const residentsFob = await addActiveFob(owner.api, site, {
    personId: resident.personId,
    siteId: site.areaId,
    pin: '4821',
  })
  const installer = await appointInstaller(owner, { siteIds: [site.areaId], ...terms })
  const settled = () => expect.poll(() => isInStep(owner.api, entrance.controller)).toBe(true)
  return { owner, installer, resident, residentsFob, settled, ...entrance }
}

const namesIn = async (api, endpoint, query = {}) =>
  (await api.call(endpoint, query)).datums.map((it) => it.name)

describe('an installer', () => {
  it('builds at its own sites and finds nothing of the others', async () => {
    const { owner, installer, site, controller } = await estateWithInstaller()
    const elsewhere = await addSite(owner.api, 'Elsewhere')

    await addDoor(installer.api, site, controller, { name: 'Side gate' })
    expect(await namesIn(installer.api, areaApi.list)).toEqual([site.name])
    expect((await installer.api.refusal(areaApi.get, elsewhere)).status).toBe(404)
    expect((await installer.api.refusal(engineerApi.list)).status).toBe(403)
    expect(await installer.api.call(authenticationApi.user)).toMatchObject({
      wayIn: 'engineer',
      siteIds: [site.areaId],
    })
  })

  it("has no more rights in a customer's client than its user has at home", async () => {
    const { owner, installer, door } = await estateWithInstaller()
    const junior = await installer.addUser({ permissions: ['CLIENT_READ', 'DOOR_READ'] })
    await switchTo(junior, owner)
    expect((await junior.api.call(doorApi.get, door)).name).toBe(door.name)
    expect((await junior.api.refusal(fleetApi.unlock, { doorId: door.doorId })).status).toBe(403)

    const clerk = await installer.addUser({ permissions: ['DOOR_READ'] })
    const switching = { userId: clerk.userId, clientId: owner.clientId }
    expect((await clerk.api.refusal(authenticationApi.setBrowsingClient, switching)).status).toBe(404)
  })

  it('sees no resident, nor any read of their fobs, until the owner allows it', async () => {
    const { owner, installer, resident, residentsFob, site, door, settled } = await estateWithInstaller()
    const own = await addActiveFob(installer.api, site)
    await settled()
    for (const { keycode } of [residentsFob, own]) await reasonAt(owner.api, door, { keycode })
    const keycodesSeen = async () =>
      (await installer.api.call(eventApi.list, { doorId: door.doorId })).datums.flatMap(
        (it) => it.keycode ?? [],
      )

    expect(await namesIn(installer.api, personApi.list)).toEqual([])
    expect(await namesIn(installer.api, fobApi.list)).toEqual([own.name])
    expect(await keycodesSeen()).toEqual([own.keycode])
    expect((await installer.api.call(areaApi.get, { areaId: site.areaId })).activationCount).toBe(1)
    expect((await installer.api.refusal(fobApi.find, residentsFob)).status).toBe(404)
    expect((await installer.api.refusal(personImportApi.run, {}, aRegister())).status).toBe(403)

    const { engineerId } = installer.engineer
    await owner.api.call(engineerApi.update, { engineerId, residents: 'visible' })
    const { fobId } = residentsFob
    expect(await namesIn(installer.api, personApi.list)).toEqual([resident.name])
    expect(await keycodesSeen()).toEqual([own.keycode, residentsFob.keycode])
    expect((await installer.api.call(areaApi.get, { areaId: site.areaId })).activationCount).toBe(2)
    expect((await installer.api.call(fobApi.get, { fobId })).can).toEqual({
      edit: false,
      delete: false,
      block: false,
      revealPin: false,
    })
    for (const [endpoint, input] of [
      [fobApi.update, { fobId, status: 'stolen' }],
      [fobApi.revealPin, { fobId }],
      [activationApi.deactivateFob, { fobId }],
      [personApi.update, { personId: resident.personId, surname: 'Changed' }],
    ]) {
      expect((await installer.api.refusal(endpoint, input)).status, endpoint.path).toBe(403)
    }
    expect(await installer.api.refusal(fobApi.create, { keycode: '0A0A0A0A', own: false })).toEqual(
      problemWith('own', 'The owner has not allowed you to add residents or issue their fobs'),
    )

    await owner.api.call(engineerApi.update, { engineerId, residents: 'editable' })
    expect((await installer.api.call(fobApi.update, { fobId, status: 'lost' })).status).toBe('lost')
    expect((await addFob(installer.api)).belongsTo).toBeNull()
    expect((await addFob(installer.api, { own: true })).belongsTo).toBe(installer.engineer.otherClientName)
  })

  it('is stopped at once when it is removed: its token, its hub, its fob and its enrolment code', async () => {
    const { owner, installer, residentsFob, site, door, settled } = await estateWithInstaller({
      residents: 'editable',
    })
    const own = await addActiveFob(installer.api, site, { own: true })
    const issued = await addActiveFob(installer.api, site)
    const { commDeviceId } = await installer.api.call(commDeviceApi.create, {
      name: 'Gateway',
      areaId: site.areaId,
    })
    await installer.api.call(fleetApi.issueEnrolmentCode, { commDeviceId })
    await settled()
    expect(await reasonAt(owner.api, door, { keycode: own.keycode })).toBe('granted')
    const closeCodes = []
    const hub = await HubListener.subscribe(installer.api, eventsStored)
    hub.on('closed', (code) => closeCodes.push(code))

    await owner.api.call(engineerApi.revoke, { engineerId: installer.engineer.engineerId })

    expect((await installer.api.refusal(doorApi.list)).status).toBe(401)
    // The hub's own sweep would take thirty seconds, and the poll gives up after fifteen.
    await expect.poll(() => closeCodes).toEqual([HUB_RIGHTS_CHANGED])
    await settled()
    expect(await reasonAt(owner.api, door, { keycode: own.keycode })).toBe('disabled')
    for (const { keycode } of [residentsFob, issued])
      expect(await reasonAt(owner.api, door, { keycode })).toBe('granted')
    expect((await owner.api.call(fleetApi.enrolment, { commDeviceId })).codeExpiresAt).toBeNull()

    // The owner cannot bring the fob back by a slip, and appointing the installer again revives no session.
    expect((await owner.api.refusal(fobApi.update, { fobId: own.fobId, status: 'live' })).status).toBe(409)
    await owner.api.call(engineerApi.grant, { installerId: installer.clientId, siteIds: [site.areaId] })
    expect((await installer.api.refusal(doorApi.list)).status).toBe(401)
  })

  it('loses its access and its fobs after its last day, even at a door that is offline, until it is renewed', async () => {
    clock.set('2027-06-01T12:00:00Z')
    const { owner, installer, site, controller, door, settled } = await estateWithInstaller({
      endDate: '2027-06-30',
    })
    const { fobId, keycode } = await addActiveFob(installer.api, site)
    await settled()
    await owner.api.call(fleetApi.setLink, { controllerId: controller.controllerId, cut: true })

    clock.set('2027-06-30T22:59:00Z')
    expect(await reasonAt(owner.api, door, { keycode })).toBe('granted')
    expect((await installer.api.call(doorApi.list)).totalCount).toBe(1)
    clock.set('2027-06-30T23:00:00Z')
    expect(await reasonAt(owner.api, door, { keycode })).toBe('expired')
    expect((await installer.api.refusal(doorApi.list)).status).toBe(401)
    expect((await owner.api.call(fobApi.get, { fobId })).validityState).toBe('expired')
    expect((await owner.api.call(accessApi.explain, { fobId, doorId: door.doorId })).summary).toContain(
      'ended on 30/06/2027',
    )

    await owner.api.call(fleetApi.setLink, { controllerId: controller.controllerId, cut: false })
    await owner.api.call(engineerApi.renew, { areaId: site.areaId, endDate: '2028-06-30' })
    await settled()
    expect(await reasonAt(owner.api, door, { keycode })).toBe('granted')
  })

  it('has fobs that open nothing at a site that is not its own, even if the owner activates them there', async () => {
    const { owner, installer, site } = await estateWithInstaller()
    const { fobId, keycode } = await addActiveFob(installer.api, site)
    const elsewhere = await addSite(owner.api, 'Elsewhere')
    const door = await addDoor(owner.api, elsewhere, await addController(owner.api, elsewhere))
    await owner.api.call(activationApi.activateFob, { fobId, areaId: elsewhere.areaId })
    expect(await reasonAt(owner.api, door, { keycode })).toBe('no-access')
    expect((await owner.api.call(accessApi.explain, { fobId, doorId: door.doorId })).summary).toContain(
      'that firm has no access to this site',
    )
  })

  it('cannot get in before its start date', async () => {
    clock.set('2027-06-01T12:00:00Z')
    const [owner, installer] = [await newTenant(), await newInstaller()]
    const siteIds = [(await addSite(owner.api)).areaId]
    await owner.api.call(engineerApi.grant, {
      installerId: installer.clientId,
      siteIds,
      startDate: '2027-06-02',
    })
    expect(await installer.api.call(authenticationApi.switchableClients)).toHaveLength(1)
    await expect(switchTo(installer, owner)).rejects.toThrow('404')

    clock.set('2027-06-01T23:00:00Z')
    expect(await installer.api.call(authenticationApi.switchableClients)).toHaveLength(2)
  })

  it("lists its clients, worst first, with their sites' health", async () => {
    const { owner, installer, site, controller, settled } = await estateWithInstaller()
    await addController(owner.api, await addSite(owner.api, 'Not theirs'))
    const calm = await newTenant(undefined, { name: `A calm client ${randomUUID()}` })
    await calm.api.call(engineerApi.grant, {
      installerId: installer.clientId,
      siteIds: [(await addSite(calm.api)).areaId],
    })
    await settled()
    await owner.api.call(fleetApi.setLink, { controllerId: controller.controllerId, cut: true })
    await addActiveFob(owner.api, site)

    await expect
      .poll(async () =>
        (await installer.api.call(customerApi.list)).datums.map((it) => [it.clientId, it.health]),
      )
      .toEqual([
        [
          owner.clientId,
          [{ siteId: site.areaId, siteName: site.name, controllers: 1, offline: 1, behind: 1 }],
        ],
        [calm.clientId, [expect.objectContaining({ controllers: 0, offline: 0, behind: 0 })]],
      ])
    const staff = await newStaff()
    const query = installer.engineer.otherClientName
    expect((await staff.api.call(customerApi.listForStaff, { query })).totalCount).toBe(2)
  })

  it('can give a client up, whose administrators are told', async () => {
    const { owner, installer } = await estateWithInstaller()
    await switchTo(installer, installer)
    await installer.api.call(customerApi.resign, { relationshipId: installer.engineer.engineerId })
    expect((await owner.api.call(engineerApi.list)).datums).toEqual([])
    expect((await messagesTo(owner.server, owner.email))[0].subject).toContain('has given up its access')
  })
})

describe('an owner', () => {
  it('changes installer at one site, and the first keeps the other', async () => {
    const { owner, installer, site, door, settled } = await estateWithInstaller()
    const second = await addSite(owner.api, 'Second site')
    const secondDoor = await addDoor(owner.api, second, await addController(owner.api, second))
    await owner.api.call(engineerApi.grant, { installerId: installer.clientId, siteIds: [second.areaId] })
    const { fobId, keycode } = await addActiveFob(installer.api, site, { siteId: site.areaId })
    await installer.api.call(activationApi.activateFob, { fobId, areaId: second.areaId })

    const rival = { installerId: (await newInstaller()).clientId, siteIds: [site.areaId] }
    expect(await owner.api.refusal(engineerApi.grant, rival)).toEqual(
      problemWith(
        'replace',
        `Only one installer may be appointed to a site, and ${installer.engineer.otherClientName} has ${site.name}`,
      ),
    )
    await owner.api.call(engineerApi.grant, { ...rival, replace: true })

    expect(await namesIn(installer.api, areaApi.list)).toEqual(['Second site'])
    await settled()
    expect(await reasonAt(owner.api, door, { keycode })).toBe('no-access')
    await expect.poll(() => reasonAt(owner.api, secondDoor, { keycode })).toBe('granted')

    await owner.api.call(engineerApi.revokeFromArea, { areaId: second.areaId })
    expect((await owner.api.call(engineerApi.list, { ended: true })).datums).toMatchObject([
      { otherClientId: installer.clientId },
    ])
  })

  it('can appoint only an approved installer, between dates that make sense', async () => {
    clock.set('2027-06-01T12:00:00Z')
    const owner = await newTenant()
    const siteIds = [(await addSite(owner.api)).areaId]
    const onTrial = await newTenant(undefined, {
      name: `Trial ${randomUUID()}`,
      isEngineer: true,
      trialEndsAt: '2027-06-05T00:00:00Z',
    })
    const installerId = (await newInstaller()).clientId
    const refusalOf = (input) => owner.api.refusal(engineerApi.grant, { installerId, siteIds, ...input })

    expect(await refusalOf({ installerId: randomUUID() })).toEqual(
      problemWith('installerId', 'Installer not found'),
    )
    for (const { clientId } of [onTrial, await newTenant()]) {
      expect(await refusalOf({ installerId: clientId })).toEqual(
        problemWith('installerId', 'Not valid installer'),
      )
      expect((await owner.api.refusal(installerApi.get, { installerId: clientId })).status).toBe(404)
    }
    expect(await refusalOf({ endDate: '2027-05-31' })).toEqual(
      problemWith('endDate', 'End date must not be in the past'),
    )
    expect(await refusalOf({ startDate: '2027-08-01', endDate: '2027-07-01' })).toEqual(
      problemWith('endDate', 'End date must not be before the start date'),
    )
    const theirs = await addSite(onTrial.api)
    expect(await refusalOf({ siteIds: [theirs.areaId] })).toEqual(problemWith('siteIds', 'Area not found'))
    expect((await owner.api.call(engineerApi.list)).datums).toEqual([])
  })

  it('is warned with its installer 30 days before the end, once for each end date', async () => {
    clock.set('2027-05-30T12:00:00Z')
    const { owner, installer, site } = await estateWithInstaller({ endDate: '2027-06-30' })
    async function warningsOn(day) {
      clock.set(`${day}T07:05:00Z`)
      await warnOfExpiry.run(owner.server.platform, {})
      await owner.server.jobs.runQueued()
      const count = async ({ email }) =>
        (await messagesTo(owner.server, email)).filter((it) => it.subject.endsWith('is ending')).length
      return [await count(owner), await count(installer)]
    }
    expect(await warningsOn('2027-05-30')).toEqual([0, 0])
    expect(await warningsOn('2027-05-31')).toEqual([1, 1])
    expect(await warningsOn('2027-06-01')).toEqual([1, 1])
    expect((await owner.api.call(engineerApi.ofArea, { areaId: site.areaId })).engineer.state).toBe(
      'ending-soon',
    )

    await owner.api.call(engineerApi.renew, { areaId: site.areaId, endDate: '2027-12-31' })
    expect(await warningsOn('2027-06-02')).toEqual([1, 1])
    expect(await warningsOn('2027-12-01')).toEqual([2, 2])
  })
})
