import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { groupApi } from '#contracts/groups.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { addDoorIn, addGroup, addTimeProfile } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { addArea, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

async function estate() {
  const tenant = await newTenant()
  const { api } = tenant
  const site = await addSite(api, 'Mill')
  const block = await addArea(api, site, 'Block', 'Alder')
  const gate = await addDoorIn(api, site, 'Gate')
  await addDoorIn(api, block, 'Lobby')
  const flatDoor = await addDoorIn(api, await addArea(api, block, 'Flat', 'Flat 1'), 'Flat door')
  const { groupId } = await addGroup(api, { name: 'Cleaners', siteId: site.areaId })
  return { ...tenant, site, block, gate, flatDoor, groupId }
}

const targetsOf = async (api, groupId) =>
  (await api.call(groupApi.accessDoors, { groupId })).datums.map((grant) => grant.targetName)

describe("a group's doors", () => {
  it('are single doors and whole areas, each with its own hours', async () => {
    const { api, block, gate, flatDoor, groupId } = await estate()
    const { timeProfileId } = await addTimeProfile(api)
    await addGroup(api, { name: 'Idle' })
    const grants = [{ areaId: block.areaId, timeProfileId }, { doorId: gate.doorId }]

    expect((await api.call(groupApi.setAccessDoors, { groupId, grants })).datums).toMatchObject([
      { targetName: 'Gate', placeName: 'Mill', doorCount: 1, timeProfileName: null },
      { targetName: 'Mill / Alder', placeName: null, doorCount: 2, timeProfileName: 'Nights' },
    ])
    for (const filter of [{ doorId: flatDoor.doorId }, { timeProfileId }]) {
      expect((await api.call(groupApi.list, filter)).datums).toMatchObject([{ name: 'Cleaners' }])
    }
  })

  it('are audited with before and after, and only when they change', async () => {
    const { api, inDatabase, block, gate, groupId } = await estate()
    for (const grant of [{ doorId: gate.doorId }, { areaId: block.areaId }, { areaId: block.areaId }]) {
      await api.call(groupApi.setAccessDoors, { groupId, grants: [grant] })
    }
    const entries = await inDatabase(({ db }) =>
      db
        .select()
        .from(auditEntry)
        .where(eq(auditEntry.action, 'set-access-doors'))
        .orderBy(auditEntry.auditEntryId),
    )
    expect(entries.map((entry) => entry.details)).toMatchObject([
      { before: { grants: [] }, after: { grants: [{ targetName: 'Gate' }] } },
      { before: { grants: [{ targetName: 'Gate' }] }, after: { grants: [{ targetName: 'Mill / Alder' }] } },
    ])
  })

  it("are not replaced by an edit that began before a colleague's", async () => {
    const { api, gate, groupId } = await estate()
    const { version } = await api.call(groupApi.get, { groupId })
    await api.call(groupApi.setAccessDoors, { groupId, version, grants: [{ doorId: gate.doorId }] })
    expect((await api.refusal(groupApi.setAccessDoors, { groupId, version, grants: [] })).status).toBe(409)
  })

  it('stay as they were when a grant is bad, which is named', async () => {
    const { api, block, gate, flatDoor, groupId } = await estate()
    const stranger = await estate()
    const { timeProfileId } = await addTimeProfile(stranger.api)
    await api.call(groupApi.setAccessDoors, { groupId, grants: [{ doorId: flatDoor.doorId }] })

    for (const [grant, property, message] of [
      [{}, 'grants.1.doorId', 'A door, a door group or an area is required'],
      [
        { doorId: gate.doorId, areaId: block.areaId },
        'grants.1.areaId',
        'Choose only one of a door, a door group and an area',
      ],
      [{ doorId: gate.doorId }, 'grants.1.doorId', 'Gate is a duplicate'],
      [{ doorId: stranger.gate.doorId }, 'grants.1.doorId', 'Door not found'],
      [{ areaId: stranger.block.areaId }, 'grants.1.areaId', 'Area not found'],
      [{ areaId: block.areaId, timeProfileId }, 'grants.1.timeProfileId', 'Time profile not found'],
    ]) {
      const grants = [{ doorId: gate.doorId }, grant]
      expect(await api.refusal(groupApi.setAccessDoors, { groupId, grants })).toEqual(
        problemWith(property, message),
      )
    }
    expect(await targetsOf(api, groupId)).toEqual(['Flat door'])
  })

  it('at other sites can be neither seen, granted nor lost by a site-limited user', async () => {
    const { api, addUser, site, gate, flatDoor, groupId } = await estate()
    const far = { doorId: (await addDoorIn(api, await addSite(api, 'Quay'), 'Quay gate')).doorId }
    await api.call(groupApi.setAccessDoors, { groupId, grants: [{ doorId: gate.doorId }, far] })
    const limited = (await addUser({ siteIds: [site.areaId] })).api

    expect(await targetsOf(limited, groupId)).toEqual(['Gate'])
    expect(await limited.refusal(groupApi.setAccessDoors, { groupId, grants: [far] })).toEqual(
      problemWith('grants.0.doorId', 'Door not found'),
    )
    await limited.call(groupApi.setAccessDoors, { groupId, grants: [{ doorId: flatDoor.doorId }] })
    expect(await limited.refusal(groupApi.remove, { groupId })).toEqual({
      status: 403,
      error: 'Cleaners grants doors beyond your sites, so you cannot delete it',
    })
    expect(await targetsOf(api, groupId)).toEqual(['Flat door', 'Quay gate'])
  })
})
