import { beforeEach, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { auditApi } from '#contracts/audit.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { addDoorIn, addGroup, addTimeProfile } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { addFob, addPerson, addSite, newKeycode } from '#testing/records.ts'
import { appointInstaller } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'

let tenant, api, site, old, fobId

beforeEach(async () => {
  tenant = await newTenant()
  api = tenant.api
  site = await addSite(api)
  const { personId } = await addPerson(api, { siteId: site.areaId })
  old = await addFob(api, { reference: 'Old', personId, siteId: site.areaId, areaId: site.areaId })
  fobId = old.fobId
})

it('opens the door to the new fob, and no longer to the old', async () => {
  const { doorId } = await addDoorIn(api, site, 'Gate')
  const { keycode } = await api.call(fobApi.replace, { fobId, keycode: newKeycode() })
  expect((await api.call(fleetApi.simulateRead, { doorId, keycode })).reason).toBe('granted')
  expect((await api.call(fleetApi.simulateRead, { doorId, keycode: old.keycode })).reason).toBe('lost')
})

it('hands over everything, and each names the other in its history', async () => {
  const { timeProfileId } = await addTimeProfile(api)
  const settings = { timeProfileId, validTo: '2040-01-01', extraTime: true, numberPlate: 'AB51ABC' }
  await api.call(fobApi.update, { fobId, pin: '0123', ...settings })
  await api.call(activationApi.activateFob, {
    fobId,
    groupId: (await addGroup(api, { name: 'Gym' })).groupId,
    notes: 'Paid',
  })

  const heir = await api.call(fobApi.replace, {
    fobId,
    keycode: newKeycode(),
    reference: 'New',
    status: 'stolen',
  })
  expect(heir).toMatchObject({
    ...settings,
    personId: old.personId,
    homeAreaId: site.areaId,
    siteId: site.areaId,
    status: 'live',
  })
  expect(await api.call(fobApi.revealPin, { fobId: heir.fobId })).toEqual({ pin: '0123' })
  expect((await api.call(activationApi.listForFob, { fobId: heir.fobId })).datums).toMatchObject([
    { targetName: 'Gym', notes: 'Paid', active: true },
    { targetName: 'Mill Estate', primary: true },
  ])
  expect(await api.call(fobApi.get, { fobId })).toMatchObject({ status: 'stolen', personId: old.personId })
  expect((await api.call(activationApi.listForFob, { fobId, active: false })).totalCount).toBe(2)

  const history = async (recordId) =>
    (await api.call(auditApi.list, { recordId, action: 'replace' })).datums[0].changes
  expect(await history(fobId)).toEqual([{ field: 'Replaced by fob', before: null, after: 'New' }])
  expect(await history(heir.fobId)).toEqual([{ field: 'Replaces fob', before: null, after: 'Old' }])
})

it('takes a spare by its keycode without the right to add, and leaves a stolen fob stolen', async () => {
  const spare = await addFob(api)
  await api.call(fobApi.update, { fobId, status: 'stolen' })
  const clerk = (await tenant.addUser({ permissions: ['FOB_READ', 'FOB_EDIT'] })).api
  expect((await clerk.refusal(fobApi.replace, { fobId, keycode: newKeycode() })).status).toBe(403)
  expect(await clerk.call(fobApi.replace, { fobId, keycode: spare.keycode })).toMatchObject({
    fobId: spare.fobId,
    issued: true,
  })
  expect((await api.call(fobApi.get, { fobId })).status).toBe('stolen')
})

it('changes nothing when the new fob is in use, or its reference is', async () => {
  const used = await addFob(api, { reference: 'Used', areaId: site.areaId })
  for (const [input, refusal] of [
    [{ keycode: used.keycode }, problemWith('keycode', 'Keycode is a duplicate')],
    [{ keycode: old.keycode }, problemWith('keycode', 'Keycode is a duplicate')],
    [{ newFobId: used.fobId }, problemWith('newFobId', 'Used is not a live fob that is free')],
    [{ keycode: newKeycode(), reference: 'used' }, problemWith('reference', 'Reference is a duplicate')],
    [{}, problemWith('keycode', 'Keycode is required')],
  ])
    expect(await api.refusal(fobApi.replace, { fobId, ...input })).toEqual(refusal)
  expect(await api.call(fobApi.get, { fobId })).toEqual(old)
})

it("is refused to a site's staff if the fob opens another site", async () => {
  const warden = (await tenant.addUser({ siteIds: [site.areaId] })).api
  const heir = await warden.call(fobApi.replace, { fobId, keycode: newKeycode() })
  await api.call(activationApi.activateFob, {
    fobId: heir.fobId,
    areaId: (await addSite(api, 'Other')).areaId,
  })
  expect((await warden.refusal(fobApi.replace, { fobId: heir.fobId, keycode: newKeycode() })).status).toBe(
    403,
  )
})

it("keeps an installer's fob marked as the installer's", async () => {
  const installer = await appointInstaller(tenant, { siteIds: [site.areaId] })
  const own = await addFob(installer.api, { areaId: site.areaId })
  const heir = await api.call(fobApi.replace, { fobId: own.fobId, newFobId: (await addFob(api)).fobId })
  expect(heir.relationshipId).toBe(installer.engineer.relationshipId)
})
