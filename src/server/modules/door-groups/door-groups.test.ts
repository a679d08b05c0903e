import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { accessApi } from '#contracts/access.ts'
import { activationApi } from '#contracts/activations.ts'
import { doorGroupApi } from '#contracts/door-groups.ts'
import { groupApi } from '#contracts/groups.ts'
import { doorApi } from '#contracts/hardware.ts'
import { addDoorIn, addGroup } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { reasonAt } from '#testing/doors.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

async function twoSites() {
  const tenant = await newTenant()
  const [mill, lodge] = [await addSite(tenant.api, 'Mill'), await addSite(tenant.api, 'Lodge')]
  const [millBins, lodgeBins] = [
    await addDoorIn(tenant.api, mill, 'Mill bins'),
    await addDoorIn(tenant.api, lodge, 'Lodge bins'),
  ]
  return { ...tenant, mill, millBins, lodgeBins }
}

describe('a door group', () => {
  it('opens its doors, now and later, to the groups that grant it', async () => {
    const { api, millBins, lodgeBins } = await twoSites()
    const { doorGroupId } = await api.call(doorGroupApi.create, {
      name: 'Bin stores',
      doorIds: [millBins.doorId],
    })
    const { groupId } = await addGroup(api, { name: 'Refuse' }, [{ doorGroupId }])
    const { fobId, keycode } = await addFob(api)
    await api.call(activationApi.activateFob, { fobId, groupId })
    const reasons = async () => [
      await reasonAt(api, millBins, { keycode }),
      await reasonAt(api, lodgeBins, { keycode }),
    ]
    await expect.poll(reasons).toEqual(['granted', 'no-access'])

    await api.call(doorGroupApi.update, { doorGroupId, doorIds: [lodgeBins.doorId] })
    await expect.poll(reasons).toEqual(['no-access', 'granted'])
    expect((await api.call(accessApi.explain, { fobId, doorId: lodgeBins.doorId })).summary).toContain(
      'a door group',
    )
    expect(await api.refusal(doorGroupApi.remove, { doorGroupId })).toEqual({
      status: 409,
      error: 'Bin stores cannot be deleted, as it is used by 1 group grant (Refuse)',
    })
    expect((await api.refusal(doorApi.remove, { doorId: lodgeBins.doorId })).status).toBe(409)
  })

  it("with a site holds only that site's doors", async () => {
    const { api, mill, lodgeBins } = await twoSites()
    expect(
      await api.refusal(doorGroupApi.create, {
        name: 'Bins',
        siteId: mill.areaId,
        doorIds: [lodgeBins.doorId],
      }),
    ).toEqual(
      problemWith('doorIds', 'Lodge bins is at another site. Only a door group with no site can span sites'),
    )
    expect((await api.call(doorGroupApi.list)).datums).toEqual([])
  })

  it('that every site shares is no way for a site-limited user to reach another', async () => {
    const { api, addUser, mill, millBins, lodgeBins } = await twoSites()
    const { doorGroupId } = await api.call(doorGroupApi.create, {
      name: 'Bins',
      doorIds: [millBins.doorId, lodgeBins.doorId],
    })
    const granting = await addGroup(api, { name: 'Refuse', siteId: mill.areaId }, [{ doorGroupId }])
    const warden = (await addUser({ siteIds: [mill.areaId] })).api
    const { groupId } = await addGroup(warden, { name: 'Ours' })

    expect(await warden.call(doorGroupApi.get, { doorGroupId })).toMatchObject({
      doors: [{ name: 'Mill bins' }],
      can: { edit: false },
    })
    expect(
      (await warden.refusal(groupApi.setAccessDoors, { groupId, grants: [{ doorGroupId }] })).status,
    ).toBe(422)
    const { fobId } = await addFob(warden)
    expect(
      (await warden.refusal(activationApi.activateFob, { fobId, groupId: granting.groupId })).status,
    ).toBe(422)
    expect(
      (await warden.refusal(groupApi.update, { groupId: granting.groupId, passesLockdown: true })).status,
    ).toBe(422)
    expect(
      (await warden.call(groupApi.setAccessDoors, { groupId: granting.groupId, grants: [] })).datums,
    ).toMatchObject([{ doorGroupId, isFixed: true }])
  })
})

it('the group wizard makes the group, its doors and its members, or none of them', async () => {
  const { api, millBins } = await twoSites()
  const { personId } = await addPerson(api)
  const input = { name: 'Refuse', grants: [{ doorId: millBins.doorId }] }
  expect(await api.refusal(groupApi.wizard, { ...input, personIds: [personId, randomUUID()] })).toEqual(
    problemWith('personIds', 'Person not found'),
  )
  expect(await api.call(groupApi.wizard, { ...input, personIds: [personId] })).toMatchObject({
    grantCount: 1,
    memberCount: 1,
  })
})
