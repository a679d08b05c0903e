import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { groupApi } from '#contracts/groups.ts'
import { addGroup } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { addPerson, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

async function addChain(api, prefix, length) {
  const chain = []
  for (let level = 1; level <= length; level += 1) {
    chain.push(
      await api.call(groupApi.create, { name: `${prefix}${level}`, parentGroupId: chain.at(-1)?.groupId }),
    )
  }
  return chain
}

const move = (group, parent) => ({ groupId: group.groupId, parentGroupId: parent.groupId })

describe('groups', () => {
  it('keeps a name unique within its parent only', async () => {
    const { api } = await newTenant()
    const { groupId: parentGroupId } = await addGroup(api, { name: 'Staff' })
    const inner = await addGroup(api, { name: 'Staff', parentGroupId })
    const clash = problemWith('name', 'Name is already used by another group in the same place')

    expect(inner.parentGroupName).toBe('Staff')
    expect(await api.refusal(groupApi.create, { name: 'STAFF' })).toEqual(clash)
    expect(await api.refusal(groupApi.update, { groupId: inner.groupId, parentGroupId: null })).toEqual(clash)
    expect((await api.call(groupApi.validateName, { name: 'staff', parentGroupId })).valid).toBe(false)
    expect((await api.call(groupApi.validateName, { name: 'staff', groupId: parentGroupId })).valid).toBe(
      true,
    )
  })

  it('refuses to stand under itself or its own sub-groups', async () => {
    const { api } = await newTenant()
    const [top, , bottom] = await addChain(api, 'g', 3)
    for (const parent of [top, bottom]) {
      expect(await api.refusal(groupApi.update, move(top, parent))).toEqual(
        problemWith('parentGroupId', 'A group cannot stand under itself, or under one of its own sub-groups'),
      )
    }
  })

  it('lets only one of two moves through when together they would make a ring', async () => {
    const { api } = await newTenant()
    const [a, b] = [await addGroup(api, { name: 'A' }), await addGroup(api, { name: 'B' })]
    const replies = await Promise.all([
      api.send(groupApi.update, move(a, b)),
      api.send(groupApi.update, move(b, a)),
    ])
    expect(replies.map((reply) => reply.status).toSorted((x, y) => x - y)).toEqual([200, 422])
  })

  it('nests 12 deep at most, counting what a moved group brings with it', async () => {
    const { api } = await newTenant()
    const deep = await addChain(api, 'deep', 12)
    const [pair] = await addChain(api, 'pair', 2)
    const tooDeep = problemWith('parentGroupId', 'Groups can be at most 12 levels deep')

    expect(await api.refusal(groupApi.create, { name: 'x', parentGroupId: deep[11].groupId })).toEqual(
      tooDeep,
    )
    expect(await api.refusal(groupApi.update, move(pair, deep[10]))).toEqual(tooDeep)
    expect((await api.call(groupApi.update, move(pair, deep[9]))).parentGroupName).toBe('deep10')
  })

  it('cannot be deleted while it has members or sub-groups, and keeps its grants when refused', async () => {
    const { api } = await newTenant()
    const { groupId } = await addGroup(api, { name: 'Staff' }, [{ areaId: (await addSite(api)).areaId }])
    const child = await addGroup(api, { name: 'Nights', parentGroupId: groupId })
    const { personId } = await addPerson(api)
    const { activationId } = await api.call(activationApi.activatePerson, { personId, groupId })

    expect(await api.refusal(groupApi.remove, { groupId })).toEqual({
      status: 409,
      error: 'Staff cannot be deleted, as it is used by 1 activation (Ada Good) and 1 group (Nights)',
    })
    expect((await api.call(groupApi.list, { sort: '-memberCount' })).datums).toMatchObject([
      { name: 'Staff', memberCount: 1, grantCount: 1 },
      { name: 'Nights', memberCount: 0, grantCount: 0 },
    ])

    await api.call(activationApi.endForPerson, { personId, activationId })
    await api.call(groupApi.remove, { groupId: child.groupId })
    await api.call(groupApi.remove, { groupId })
    expect((await api.call(groupApi.list)).totalCount).toBe(0)
  })
})

describe('groups, for a user who is limited to one site', () => {
  async function twoSites() {
    const { api, addUser } = await newTenant()
    const [own, other] = [(await addSite(api, 'Mill')).areaId, (await addSite(api, 'Quay')).areaId]
    return { api, own, other, limited: (await addUser({ siteIds: [own] })).api }
  }

  it("are their site's when they make them, and those of other sites are hidden", async () => {
    const { api, limited, own, other } = await twoSites()
    const hidden = await addGroup(api, { name: 'Quay staff', siteId: other })
    const made = await addGroup(limited, { name: 'Mill staff' })

    expect(made.siteId).toBe(own)
    expect((await limited.call(groupApi.list)).datums).toMatchObject([{ name: 'Mill staff' }])
    expect((await limited.call(groupApi.validateName, { name: 'Quay staff' })).valid).toBe(false)
    expect(await limited.refusal(groupApi.update, move(made, hidden))).toEqual(
      problemWith('parentGroupId', 'Group not found'),
    )
    expect(await limited.refusal(groupApi.update, { groupId: made.groupId, siteId: null })).toEqual(
      problemWith('siteId', 'Site is required'),
    )
  })

  it('are read-only when they are shared by every site', async () => {
    const { api, limited } = await twoSites()
    const { groupId } = await addGroup(api, { name: 'Wardens' })
    const refusal = { status: 403, error: expect.stringContaining('Wardens is shared by every site') }

    expect((await limited.call(groupApi.get, { groupId })).can).toEqual({ edit: false, delete: false })
    expect(await limited.refusal(groupApi.update, { groupId, name: 'Mine' })).toEqual(refusal)
    expect(await limited.refusal(groupApi.setAccessDoors, { groupId, grants: [] })).toEqual(refusal)
    expect(await limited.refusal(groupApi.remove, { groupId })).toEqual(refusal)
  })

  it('can be edited under a parent that is hidden, which stays unnamed', async () => {
    const { api, limited, own, other } = await twoSites()
    const hidden = await addGroup(api, { name: 'Quay staff', siteId: other })
    const child = await addGroup(api, { name: 'Relief', siteId: own, parentGroupId: hidden.groupId })
    expect(await limited.call(groupApi.update, { ...move(child, hidden), name: 'Cover' })).toMatchObject({
      name: 'Cover',
      parentGroupName: null,
    })
  })

  it('bring their members into sight when they move to the site, and take them away again', async () => {
    const { api, limited, own, other } = await twoSites()
    const { groupId } = await addGroup(api, { name: 'Staff', siteId: other })
    const { personId } = await addPerson(api, { siteId: other })
    await api.call(activationApi.activatePerson, { personId, groupId })

    await api.call(groupApi.update, { groupId, siteId: own })
    expect((await limited.call(activationApi.listForGroup, { groupId })).datums).toMatchObject([{ personId }])

    await api.call(groupApi.update, { groupId, siteId: other })
    expect((await limited.refusal(activationApi.listForPerson, { personId })).status).toBe(404)
  })
})
