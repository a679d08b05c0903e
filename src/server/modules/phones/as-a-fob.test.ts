import { beforeEach, describe, expect, it } from 'vitest'
import { accessApi } from '#contracts/access.ts'
import { previewOf } from '#contracts/access-preview.ts'
import { activationApi } from '#contracts/activations.ts'
import { areaAccessApi } from '#contracts/area-access.ts'
import { bulkApi } from '#contracts/bulk.ts'
import { creditApi } from '#contracts/credits.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { doorApi } from '#contracts/hardware.ts'
import { householdApi } from '#contracts/households.ts'
import { pendingChangeApi } from '#contracts/pending-changes.ts'
import { personApi } from '#contracts/people.ts'
import { phoneApi } from '#contracts/phones.ts'
import { updateFob } from '#modules/credentials/index.ts'
import { listPendingChanges } from '#modules/fleet/pending-changes.ts'
import { addDoorIn, addGroup, addTimeProfile } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addEntrance, isInStep, reasonAt } from '#testing/doors.ts'
import { exported } from '#testing/exports.ts'
import { grantCredits, issuePhone } from '#testing/phones.ts'
import { addArea, addFob, addPerson, addSite, newKeycode } from '#testing/records.ts'
import { appointInstaller, guestOf, switchTo } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'
import { acceptLink, findPhone } from './index.ts'

let tenant, api, site, controller, door, personId, likeFobId

beforeEach(async () => {
  tenant = await newTenant()
  api = tenant.api
  ;({ site, controller, door } = await addEntrance(api))
  const siteId = site.areaId
  personId = (await addPerson(api, { siteId })).personId
  likeFobId = (await addFob(api, { reference: 'Blue', personId, siteId, areaId: siteId, pin: '4321' })).fobId
})

describe('its access', () => {
  it('is offered from the holder’s fob, and takes that fob’s limits with its doors', async () => {
    const gym = await addDoorIn(api, site, 'Gym', { groupsOnly: true })
    const { groupId } = await addGroup(api, { name: 'Members' }, [{ doorId: gym.doorId }])
    const limits = { timeProfileId: (await addTimeProfile(api)).timeProfileId, validTo: '2040-01-01' }
    await api.call(activationApi.activateFob, { fobId: likeFobId, groupId })
    await api.call(fobApi.update, { fobId: likeFobId, ...limits })
    await addFob(api, { personId, status: 'disabled' })
    expect(await api.call(phoneApi.offer, { personId })).toEqual({
      places: [],
      fobs: [{ fobId: likeFobId, name: 'Blue', status: 'live', places: ['Mill Estate', 'Members'] }],
      waiting: null,
    })

    await grantCredits(tenant, 1)
    const doorsIf = async (values) =>
      (await api.call(previewOf(phoneApi.issue), { personId, by: 'qr', ...values })).gains.doors.map(
        (it) => it.name,
      )
    expect(await doorsIf({})).toEqual([])
    expect(await doorsIf({ likeFobId })).toEqual(['Front door', 'Gym'])

    const { fobId } = await api.call(phoneApi.issue, { personId, by: 'qr', likeFobId })
    expect(await api.call(fobApi.get, { fobId })).toMatchObject({
      ...limits,
      kind: 'phone',
      keycode: null,
      hasPin: true,
      homeAreaId: site.areaId,
      siteId: site.areaId,
    })
    expect((await api.call(doorApi.list, { fobId })).totalCount).toBe(2)
  })

  it('is never modelled on someone else’s fob', async () => {
    const other = await addPerson(api, { firstName: 'Bea' })
    expect(await api.refusal(phoneApi.issue, { personId: other.personId, by: 'qr', likeFobId })).toEqual(
      problemWith('likeFobId', 'Bea Good does not hold that fob'),
    )
  })

  it('reaches no controller, so its PIN opens nothing alone and nothing is pending', async () => {
    const { fobId } = await issuePhone(tenant, personId, { likeFobId })
    expect(await api.call(fleetApi.delivery, { fobId })).toEqual({ pending: [], confirmed: [] })
    expect(await reasonAt(api, door, { pin: '4321' })).toBe('unknown-credential')
    await expect.poll(() => isInStep(api, controller)).toBe(true)
    expect((await api.call(fleetApi.controllerSync, controller)).fobCount).toBe(1)

    // Within the transaction, the compiler cannot yet have taken the marks.
    const pending = await tenant.inDatabase(async (work) => {
      for (const id of [fobId, likeFobId]) await updateFob(work, { fobId: id, status: 'lost' })
      const actor = { permissions: new Set(['FOB_READ']) }
      return listPendingChanges({ ...work, actor }, pendingChangeApi.list.input.parse({}))
    })
    expect(pending.datums.map((it) => it.fobId)).toEqual([likeFobId])
  })

  it('stops at a door that refuses remote unlocks: in its preview, "Why?" and the history', async () => {
    const { fobId } = await issuePhone(tenant, personId, { likeFobId })
    const { doorId } = door
    const before = clock.now().toISOString()
    clock.advance(1000)
    const edit = { doorId, refusesRemoteUnlock: true }
    const { losses } = await api.call(previewOf(doorApi.update), edit)
    expect(losses.fobs.map((it) => it.fobId)).toEqual([fobId])
    expect((await api.call(accessApi.explain, { fobId, doorId })).granted).toBe(true)

    await api.call(doorApi.update, edit)
    expect(await api.call(accessApi.explain, { fobId, doorId })).toMatchObject({
      granted: false,
      summary: expect.stringContaining('the door refuses remote unlocks'),
    })
    const ableAt = async (at) =>
      (await api.call(areaAccessApi.list, { doorId, at })).datums.map((it) => it.fobId)
    expect(await ableAt(before)).toEqual([likeFobId, fobId])
    expect(await ableAt(undefined)).toEqual([likeFobId])
  })
})

describe('among fobs', () => {
  it('is listed, counted and exported, and cannot be made as they are', async () => {
    const { fobId } = await issuePhone(tenant, personId)
    expect((await api.call(fobApi.list, { kind: 'phone' })).datums).toMatchObject([
      { fobId, name: expect.stringMatching(/^Phone \d{7}$/) },
    ])
    expect((await api.call(fobApi.overview)).kind).toEqual({ fob: 1, plate: 0, pin: 0, phone: 1 })
    expect((await exported(api, fobApi.list)).map((row) => row['Phone credential'] ?? '')).toEqual([
      '',
      'Waiting to be accepted',
    ])
    expect(await api.refusal(fobApi.create, { kind: 'phone', reference: 'Free', personId })).toMatchObject({
      errors: [{ property: 'kind' }],
    })
  })

  it('takes a PIN, but no keycode, plate, UDN, replacement or other holder', async () => {
    const { fobId } = await issuePhone(tenant, personId)
    const other = await addPerson(api)
    expect((await api.call(fobApi.update, { fobId, pin: '2468' })).hasPin).toBe(true)
    const changes = [
      { keycode: newKeycode() },
      { numberPlate: 'AB51ABC' },
      { udn: newKeycode() },
      { reference: null },
      { personId: other.personId },
      { personId: null },
    ]
    for (const change of changes) {
      expect(await api.refusal(fobApi.update, { fobId, ...change })).toMatchObject({
        errors: [{ property: Object.keys(change)[0] }],
      })
    }
    expect((await api.refusal(fobApi.replace, { fobId, keycode: newKeycode() })).status).toBe(422)
    expect((await api.refusal(fobApi.replace, { fobId: likeFobId, newFobId: fobId })).status).toBe(422)
    const assignments = [{ fobId, personId: other.personId }]
    expect((await api.call(bulkApi.assignFobs, { assignments })).applied).toBe(false)
    expect((await api.refusal(personApi.remove, { personId })).status).toBe(409)

    await api.call(phoneApi.revoke, { fobId })
    const { refused } = await api.call(bulkApi.setFobStatus, { fobIds: [fobId], status: 'live' })
    expect(refused).toMatchObject([{ reason: expect.stringContaining('for good') }])
  })

  it('is revoked when its household moves out', async () => {
    const { areaId } = await addArea(api, await addArea(api, site, 'Block', 'Oak'), 'Flat', 'Flat 1')
    await api.call(activationApi.activateFob, { fobId: likeFobId, areaId, exclusively: true })
    const { secret } = await issuePhone(tenant, personId, { likeFobId })
    const device = await acceptLink(tenant.server.platform, secret, 'Pixel')
    await issuePhone(tenant, personId)

    expect(await api.call(householdApi.moveOut, { areaId, handedBackFobIds: [] })).toMatchObject({
      fobCount: 3,
    })
    expect(await findPhone(tenant.server.platform, device)).toBeUndefined()
    expect((await api.call(creditApi.get, { clientId: tenant.clientId })).balance).toBe(1)
  })
})

describe('someone with limits', () => {
  it('cannot get a link that opens more than they could grant, and can still revoke', async () => {
    const { fobId } = await issuePhone(tenant, personId, { likeFobId })
    const { areaId } = await addSite(api, 'Rowan Lodge')
    for (const id of [fobId, likeFobId]) await api.call(activationApi.activateFob, { fobId: id, areaId })
    const [owning, other] = [site.areaId, areaId].map((siteId) => tenant.addUser({ siteIds: [siteId] }))
    const limited = (await owning).api

    expect((await limited.call(phoneApi.offer, { personId })).fobs).toEqual([])
    expect(await limited.refusal(phoneApi.issue, { personId, by: 'qr', likeFobId })).toEqual(
      problemWith('likeFobId', 'Blue has access that you cannot give'),
    )
    expect((await limited.refusal(phoneApi.resend, { fobId, by: 'qr' })).status).toBe(403)
    await (await other).api.call(phoneApi.revoke, { fobId })
    expect((await api.call(fobApi.get, { fobId })).phone.state).toBe('revoked')
  })

  it('issues to its own people, as an installer or a contractor, and the phone is marked as its own', async () => {
    const installer = await appointInstaller(tenant, { siteIds: [site.areaId] })
    const contractor = await guestOf(tenant, 'contractor')
    await switchTo(contractor, tenant)
    await grantCredits(tenant, 2)
    const { clientId } = tenant

    for (const guest of [installer.api, contractor.api]) {
      expect((await guest.refusal(phoneApi.issue, { personId, by: 'qr' })).status).toBe(404)
      const own = await addPerson(guest, { email: `${newKeycode()}@example.org` })
      const { fobId } = await guest.call(phoneApi.issue, { personId: own.personId, by: 'email' })
      expect(await guest.call(fobApi.get, { fobId })).toMatchObject({
        relationshipId: own.relationshipId,
        phone: { state: 'sent' },
      })
      await guest.call(phoneApi.resend, { fobId, by: 'qr' })
      expect(await guest.call(creditApi.get, { clientId })).toMatchObject({
        balance: 1,
        can: { readLedger: false },
      })
      expect((await guest.refusal(creditApi.list, { clientId })).status).toBe(403)
      await guest.call(phoneApi.revoke, { fobId })
      await guest.call(fobApi.remove, { fobId })
      expect((await guest.call(creditApi.get, { clientId })).balance).toBe(2)
    }
  })
})
