import { describe, expect, it } from 'vitest'
import { previewOf } from '#contracts/access-preview.ts'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { fobApi } from '#contracts/fobs.ts'
import { householdApi } from '#contracts/households.ts'
import { personApi } from '#contracts/people.ts'
import { addDoorIn, addGroup } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { addArea, addFob, addPerson, addSite } from '#testing/records.ts'
import { appointInstaller } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'

async function estate() {
  const tenant = await newTenant()
  const { api } = tenant
  const site = await addSite(api)
  const { siteId } = site
  const [alder, birch] = [
    await addArea(api, site, 'Block', 'Alder'),
    await addArea(api, site, 'Block', 'Birch'),
  ]
  await addDoorIn(api, alder, 'Alder lobby')
  await addDoorIn(api, birch, 'Birch lobby')
  const [flat, other] = [
    await addArea(api, alder, 'Flat', 'Flat 1'),
    await addArea(api, birch, 'Flat', 'Flat 2'),
  ]
  const { areaId } = flat
  const { groupId } = await addGroup(api, { name: 'Gym', siteId })
  const { personId } = await addPerson(api, { siteId })
  await api.call(activationApi.activatePerson, { personId, groupId })
  const held = await addFob(api, { personId, areaId, siteId, reference: 'Held', pin: '1234' })
  const spare = await addFob(api, { areaId, siteId, reference: 'Spare' })
  await api.call(activationApi.activateFob, { fobId: spare.fobId, groupId })
  const carer = await addFob(api, { areaId: other.areaId, siteId, reference: 'Carer' })
  await api.call(activationApi.activateFob, { fobId: carer.fobId, areaId })

  async function activationsOf({ fobId }) {
    const { datums } = await api.call(activationApi.listForFob, { fobId, includeHolder: true })
    return datums.map(
      (it) => `${it.targetName.split(' / ').at(-1)}${it.primary ? ' home' : ''}${it.active ? '' : ' ended'}`,
    )
  }
  const read = ({ fobId }) => api.call(fobApi.get, { fobId })
  return {
    ...tenant,
    site,
    alder,
    birch,
    flat,
    other,
    areaId,
    personId,
    held,
    spare,
    carer,
    activationsOf,
    read,
  }
}

const doorsIn = (side) => side.doors.map((it) => it.name)

describe('a household', () => {
  it('moves out: fobs handed back are free, the rest disabled, and a visitor keeps their access', async () => {
    const { api, areaId, personId, held, spare, carer, activationsOf, read } = await estate()
    expect(await api.call(householdApi.get, { areaId })).toMatchObject({
      people: [{ personId }],
      fobs: [{ name: 'Held' }, { name: 'Spare' }],
      visitorCount: 1,
    })
    const request = { areaId, handedBackFobIds: [held.fobId] }
    expect((await api.call(previewOf(householdApi.moveOut), request)).shutOutCount).toBe(2)
    await api.call(householdApi.moveOut, request)

    expect(await read(held)).toMatchObject({ status: 'live', issued: false, hasPin: false })
    expect(await read(spare)).toMatchObject({ status: 'disabled' })
    expect(await activationsOf(spare)).toEqual(['Gym ended', 'Flat 1 ended'])
    expect((await api.call(activationApi.listForPerson, { personId, active: true })).totalCount).toBe(0)
    expect(await activationsOf(carer)).toEqual(['Flat 1', 'Flat 2 home'])
    expect(await api.refusal(householdApi.moveOut, { areaId })).toEqual(
      problemWith('personIds', 'Nobody is at home in Flat 1'),
    )
  })

  it('leaves behind those who are not chosen', async () => {
    const { api, areaId, spare, carer, activationsOf } = await estate()
    expect((await api.refusal(householdApi.moveOut, { areaId, fobIds: [carer.fobId] })).status).toBe(422)
    expect(await api.call(householdApi.moveOut, { areaId, fobIds: [] })).toEqual({
      personCount: 1,
      fobCount: 1,
    })
    expect(await activationsOf(spare)).toEqual(['Gym', 'Flat 1 home'])
  })

  it('moves to another flat with its home, and keeps its groups', async () => {
    const { api, areaId, other, held, activationsOf } = await estate()
    const request = { areaId, toAreaId: other.areaId }
    const { gains, losses } = await api.call(previewOf(householdApi.move), request)
    expect([doorsIn(gains), doorsIn(losses)]).toEqual([['Birch lobby'], ['Alder lobby']])
    await api.call(householdApi.move, request)
    expect(await activationsOf(held)).toEqual(['Gym', 'Flat 2 home', 'Flat 1 ended'])
  })

  it('is not half moved out by someone who cannot end all its access, nor touched by an installer', async () => {
    const tenant = await estate()
    const { api, site, areaId, spare, held, activationsOf } = tenant
    await api.call(activationApi.activateFob, {
      fobId: spare.fobId,
      areaId: (await addSite(api, 'Quay')).areaId,
    })
    const limited = await tenant.addUser({ siteIds: [site.areaId] })
    expect((await limited.api.refusal(householdApi.moveOut, { areaId })).status).toBe(403)
    expect(await activationsOf(held)).toEqual(['Gym', 'Flat 1 home'])

    const installer = await appointInstaller(tenant, { siteIds: [site.areaId] })
    expect(await installer.api.call(householdApi.get, { areaId })).toMatchObject({
      people: [],
      fobs: [],
      visitorCount: 0,
    })
    expect((await installer.api.refusal(householdApi.moveOut, { areaId })).status).toBe(422)
  })
})

describe('an area', () => {
  it('moves with everything under it', async () => {
    const { api, areaId, flat, birch } = await estate()
    const room = await addArea(api, flat, 'Room', 'Box room')
    const request = { areaId, parentAreaId: birch.areaId }
    expect(doorsIn((await api.call(previewOf(areaApi.move), request)).losses)).toEqual(['Alder lobby'])
    await api.call(areaApi.move, request)
    const moved = await api.call(areaApi.get, { areaId: room.areaId })
    expect(moved.fullName).toBe('Mill Estate / Birch / Flat 1 / Box room')
    expect(moved.ancestors.map((it) => it.name)).toEqual(['Mill Estate', 'Birch', 'Flat 1'])
  })

  it('is refused a cycle, a wrong type, a taken name, too great a depth, and another site for its hardware', async () => {
    const { api, site, alder, birch, flat, other } = await estate()
    const wing = await addArea(api, alder, 'Block', 'Wing')
    await addArea(api, birch, 'Flat', 'flat 1')
    let deep = birch
    for (let level = 3; level <= 11; level++) deep = await addArea(api, deep, 'Block', `Level ${level}`)

    for (const [area, parent, message] of [
      [alder, wing, 'Alder cannot be moved into itself, or under one of its own sub-areas'],
      [site, alder, 'Mill Estate is a site, so it cannot be put under another area'],
      [wing, other, 'An area of type Block cannot stand under one of type Flat'],
      [flat, birch, 'Birch already has an area called Flat 1. Rename one of them first'],
      [alder, deep, 'Areas can be at most 12 levels deep'],
      [
        alder,
        await addSite(api, 'Quay'),
        'Alder has 1 door and 1 controller, and hardware cannot move to another site',
      ],
    ]) {
      expect(await api.refusal(areaApi.move, { areaId: area.areaId, parentAreaId: parent.areaId })).toEqual(
        problemWith('parentAreaId', message),
      )
    }
  })

  it('takes its activations and residents to another site, whose staff can then manage them', async () => {
    const { api, addUser, site, areaId, personId, carer, read } = await estate()
    const quay = await addSite(api, 'Quay')
    await api.call(areaApi.move, { areaId, parentAreaId: quay.areaId })
    const limited = await addUser({ siteIds: [quay.areaId] })
    expect(await limited.api.call(personApi.get, { personId })).toMatchObject({
      siteId: quay.areaId,
      can: { edit: true },
    })
    expect((await limited.api.call(householdApi.get, { areaId })).fobs).toHaveLength(2)
    expect((await read(carer)).siteId).toBe(site.areaId)
  })
})
