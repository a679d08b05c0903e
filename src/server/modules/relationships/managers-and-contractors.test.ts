import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { eventApi } from '#contracts/events.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { groupApi } from '#contracts/groups.ts'
import { personApi } from '#contracts/people.ts'
import { engineerApi, relationshipApi, sharedResourceApi } from '#contracts/relationships.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { problemWith } from '#testing/api.ts'
import { addActiveFob, addEntrance, isInStep, reasonAt } from '#testing/doors.ts'
import { A_PERIOD } from '#testing/estate.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { switchTo } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'

async function letIn(owner, terms, values = {}) {
  const clientName = `Firm ${randomUUID()}`
  const firm = await newTenant(undefined, { name: clientName, ...values })
  const { relationshipId } = await owner.api.call(relationshipApi.create, {
    clientName: clientName.toUpperCase(),
    ...terms,
  })
  await switchTo(firm, owner)
  return { ...firm, clientName, relationshipId }
}

describe('a manager', () => {
  it("runs the owner's account, apart from its relationships", async () => {
    const owner = await newTenant()
    const manager = await letIn(owner, { kind: 'managing' })
    const site = await addSite(manager.api)
    expect((await addPerson(manager.api)).belongsTo).toBeNull()
    expect((await manager.api.call(relationshipApi.list)).datums).toMatchObject([
      { can: { edit: false, delete: false } },
    ])

    const { permissions } = await manager.api.call(authenticationApi.user)
    expect(permissions).toContain('USER_ADD')
    expect(permissions).not.toContain('CLIENT_DELETE')
    const appointing = { installerId: randomUUID(), siteIds: [site.areaId] }
    expect((await manager.api.refusal(engineerApi.grant, appointing)).status).toBe(403)
    expect(
      (await manager.api.refusal(relationshipApi.end, { relationshipId: manager.relationshipId })).status,
    ).toBe(403)
  })

  it('does not reach the clients that its client manages', async () => {
    const owner = await newTenant()
    const manager = await letIn(owner, { kind: 'managing' })
    const managersManager = await letIn({ ...manager, ...(await manager.addUser()) }, { kind: 'managing' })
    await expect(switchTo(managersManager, owner)).rejects.toThrow('404')
  })

  it('lends its time profiles only if it shares its resources', async () => {
    const owner = await newTenant()
    for (const sharedResources of [false, true]) {
      const manager = await letIn(owner, { kind: 'managing' }, { sharedResources })
      await switchTo(manager, manager)
      await manager.api.call(timeProfileApi.create, {
        name: `Shared: ${sharedResources}`,
        periods: [A_PERIOD],
      })
    }
    expect(await owner.api.call(sharedResourceApi.timeProfiles)).toMatchObject([
      { name: 'Shared: true', periods: [A_PERIOD] },
    ])
    expect(await (await newTenant()).api.call(sharedResourceApi.timeProfiles)).toEqual([])
  })

  it('must be named exactly, and has one relationship at a time', async () => {
    const owner = await newTenant()
    const { clientName } = await letIn(owner, { kind: 'managing' })
    expect(await owner.api.refusal(relationshipApi.create, { kind: 'managing', clientName: 'Firm' })).toEqual(
      problemWith('clientName', 'No client has this name. Ask them for it, exactly as Lintel shows it'),
    )
    expect(await owner.api.refusal(relationshipApi.create, { kind: 'managing', clientName })).toEqual(
      problemWith('clientName', `${clientName} already has access, as a manager. End that first`),
    )
  })
})

describe('a contractor', () => {
  async function estateWithCleaners() {
    const owner = await newTenant()
    const entrance = await addEntrance(owner.api)
    const groups = []
    for (const name of ['Cleaners', 'Gardeners', 'Managers']) {
      const { groupId } = await owner.api.call(groupApi.create, { name })
      await owner.api.call(groupApi.setAccessDoors, { groupId, grants: [{ doorId: entrance.door.doorId }] })
      groups.push(groupId)
    }
    const contractor = await letIn(owner, { kind: 'contractor', groupIds: groups.slice(0, 2) })
    const { personId } = await addPerson(contractor.api)
    const fob = await addFob(contractor.api, { personId })
    await contractor.api.call(activationApi.activatePerson, { personId, groupId: groups[0] })
    async function reason() {
      await expect.poll(() => isInStep(owner.api, entrance.controller)).toBe(true)
      return reasonAt(owner.api, entrance.door, { keycode: fob.keycode })
    }
    return { owner, contractor, groups, personId, fob, reason, ...entrance }
  }

  it('manages its own people and fobs in the named groups, and sees nothing else', async () => {
    const { owner, contractor, groups, personId, fob, site, reason } = await estateWithCleaners()
    const resident = await addPerson(owner.api, { surname: 'Resident' })
    const residentsFob = await addActiveFob(owner.api, site, { personId: resident.personId })
    await owner.api.call(activationApi.activateFob, { fobId: residentsFob.fobId, groupId: groups[0] })
    const rival = await letIn(owner, { kind: 'contractor', groupIds: [groups[0]] })
    await addFob(rival.api)
    const { api } = contractor

    expect(await reason()).toBe('granted')
    expect((await api.call(fleetApi.delivery, { fobId: fob.fobId })).confirmed).toHaveLength(1)
    expect((await owner.api.call(fobApi.get, { fobId: fob.fobId })).belongsTo).toBe(contractor.clientName)
    expect((await api.call(fobApi.list)).datums).toMatchObject([{ fobId: fob.fobId, can: { edit: true } }])
    expect((await api.call(personApi.list)).datums).toMatchObject([{ personId }])
    expect((await api.call(groupApi.list)).datums.map((it) => it.name)).toEqual(['Cleaners', 'Gardeners'])
    expect((await api.call(activationApi.listForGroup, { groupId: groups[0] })).datums).toMatchObject([
      { personId },
    ])
    for (const endpoint of [areaApi.list, eventApi.list])
      expect((await api.refusal(endpoint)).status).toBe(403)

    expect((await api.refusal(fobApi.update, { fobId: residentsFob.fobId, status: 'stolen' })).status).toBe(
      404,
    )
    expect(await api.refusal(activationApi.activatePerson, { personId, groupId: groups[2] })).toEqual(
      problemWith('groupId', 'Group not found'),
    )
    expect(await api.refusal(activationApi.activatePerson, { personId, areaId: site.areaId })).toEqual(
      problemWith('areaId', 'Area not found'),
    )
    expect(await api.refusal(fobApi.update, { fobId: fob.fobId, personId: resident.personId })).toEqual(
      problemWith('personId', 'Person not found'),
    )
    expect((await api.refusal(fobApi.create, { keycode: residentsFob.keycode })).errors[0].message).toBe(
      'Keycode is a duplicate',
    )

    await api.call(fobApi.update, { fobId: fob.fobId, status: 'lost' })
    expect(await reason()).toBe('lost')
    await api.call(fobApi.remove, { fobId: fob.fobId })
    await api.call(personApi.remove, { personId })
  })

  it('cannot hand out the further access that the owner gave one of its people', async () => {
    const { owner, contractor, groups, personId } = await estateWithCleaners()
    await owner.api.call(activationApi.activatePerson, { personId, groupId: groups[2] })
    expect((await contractor.api.refusal(fobApi.create, { keycode: '0B0B0B0B', personId })).status).toBe(422)
  })

  it('loses a group that the owner takes back, and everything when the relationship ends', async () => {
    const { owner, contractor, groups, personId, reason } = await estateWithCleaners()
    const { relationshipId } = contractor
    await owner.api.call(relationshipApi.update, { relationshipId, groupIds: [groups[1]] })
    expect(await reason()).toBe('no-access')
    await contractor.api.call(activationApi.activatePerson, { personId, groupId: groups[1] })
    expect(await reason()).toBe('granted')

    await owner.api.call(relationshipApi.end, { relationshipId })
    expect(await reason()).toBe('disabled')
    expect((await contractor.api.refusal(fobApi.list)).status).toBe(401)
    expect((await owner.api.call(activationApi.listForPerson, { personId, active: true })).datums).toEqual([])
  })
})
