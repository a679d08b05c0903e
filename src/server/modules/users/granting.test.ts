import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { clientApi } from '#contracts/clients.ts'
import { featureApi } from '#contracts/features.ts'
import { everyVerb, PERMISSIONS, STAFF_PERMISSIONS } from '#contracts/permissions.ts'
import { roleApi } from '#contracts/roles.ts'
import { userApi } from '#contracts/users.ts'
import { addSite } from '#testing/records.ts'
import { guestOf, switchTo } from '#testing/relationships.ts'
import { newStaff, newTenant, PASSWORD } from '#testing/tenant.ts'
import { addRole, anInvitee, featureIdOf, invite, newEmail, roleNamed, statusOf } from '#testing/users.ts'

// Nobody grants, or takes over an account with, rights they lack.

const MANAGES_USERS = [...everyVerb('USER', 'ROLE'), 'AREA_READ', 'FOB_READ']
const aGroup = (rights) => ({ name: randomUUID(), ...rights })

/** The statuses that a caller gets from every way of changing a user. Deleting comes last. */
async function waysAt({ api }, { userId }, roleId) {
  const attempts = [
    [userApi.setPassword, { password: PASSWORD }],
    [userApi.update, { email: newEmail() }],
    [userApi.update, { smsNumber: '07700 900123' }],
    [userApi.update, { username: randomUUID() }],
    [userApi.update, { twoFactorType: 'none' }],
    [userApi.update, { siteIds: [] }],
    [userApi.update, { roleIds: [roleId] }],
    [userApi.update, { isDisabled: true }],
    [userApi.clearTwoFactor, {}],
    [userApi.endSessions, {}],
    [userApi.remove, {}],
  ]
  const statuses = new Set()
  for (const [endpoint, input] of attempts) {
    const { status } = await api.send(endpoint, { userId, ...input })
    statuses.add(status < 300 ? 'done' : status)
  }
  return [...statuses]
}

async function expectOutranked(caller, target, tenant) {
  const { userId } = target
  const before = await tenant.api.call(userApi.get, { userId })
  expect(await waysAt(caller, target, (await addRole(tenant.api)).roleId)).toEqual([403])
  expect(await tenant.api.call(userApi.get, { userId })).toEqual(before)
  expect(await statusOf(target)).toBe(200)
  expect(await caller.api.call(userApi.get, { userId })).toMatchObject({
    outranksCaller: true,
    can: { edit: false, delete: false, secure: false },
  })
}

/** Every way to hand out these rights: a new group, a wider group, and a group that has them already. */
async function waysToGive({ api }, rights, tenant) {
  const [blank, existing] = [await addRole(tenant.api), await addRole(tenant.api, rights)]
  const { userId } = await tenant.addUser({ permissions: [] })
  const attempts = [
    [roleApi.create, aGroup(rights)],
    [roleApi.update, { roleId: blank.roleId, ...rights }],
    [roleApi.update, { roleId: existing.roleId, name: randomUUID() }],
    [userApi.create, anInvitee(existing.roleId)],
    [userApi.create, { ...anInvitee(existing.roleId), username: randomUUID(), password: PASSWORD }],
    [userApi.update, { userId, roleIds: [existing.roleId] }],
    [roleApi.remove, { roleId: (await addRole(tenant.api, rights)).roleId }],
  ]
  const statuses = new Set()
  for (const [endpoint, input] of attempts) {
    const { status } = await api.send(endpoint, input)
    statuses.add(status < 300 ? 'done' : status)
  }
  return [...statuses]
}

describe('a user who manages users, and is no administrator,', () => {
  it('gives what they hold, and manages those who hold no more', async () => {
    const tenant = await newTenant()
    const manager = await tenant.addUser({ permissions: MANAGES_USERS })
    expect(await waysToGive(manager, { permissions: ['FOB_READ'] }, tenant)).toEqual(['done'])
    const peer = await tenant.addUser({ permissions: MANAGES_USERS })
    expect(await waysAt(manager, peer, (await addRole(tenant.api)).roleId)).toEqual(['done'])
  })

  it('gives no permission, feature or standing that they lack, and is told which', async () => {
    const tenant = await newTenant()
    const manager = await tenant.addUser({ permissions: MANAGES_USERS })
    const featureIds = [await featureIdOf(tenant.api, 'Unlock doors')]
    for (const rights of [
      { permissions: ['FOB_EDIT'] },
      { featureIds },
      { isAdministrator: true },
      { staysSignedIn: true },
    ]) {
      expect(await waysToGive(manager, rights, tenant), JSON.stringify(rights)).toEqual([403])
    }
    expect(await manager.api.refusal(roleApi.create, aGroup({ featureIds }))).toEqual({
      status: 403,
      error: 'This would give rights that you lack: to see doors; unlock doors',
    })
    const { roleId } = await roleNamed(tenant.api, 'Administrators')
    expect(
      (await manager.api.refusal(userApi.update, { userId: manager.userId, roleIds: [roleId] })).status,
    ).toBe(403)
    expect((await manager.api.call(roleApi.get, { roleId })).can).toEqual({
      edit: false,
      delete: false,
      give: false,
    })
  })

  it('is no match for an administrator, even with every permission of today', async () => {
    const tenant = await newTenant()
    const manager = await tenant.addUser({ permissions: PERMISSIONS })
    await expectOutranked(manager, await tenant.addUser(), tenant)
    expect(await waysToGive(manager, { isAdministrator: true }, tenant)).toEqual([403])
  })

  it('changes nothing of a user who holds more, or would once a site limit was lifted', async () => {
    const tenant = await newTenant()
    const manager = await tenant.addUser({ permissions: MANAGES_USERS })
    const siteIds = [(await addSite(tenant.api)).siteId]
    for (const holding of [
      { permissions: ['FOB_READ', 'FOB_REVEALPIN'] },
      { permissions: ['CLIENT_READ'] },
      { permissions: ['CLIENT_MANAGEOWN'], siteIds },
      { siteIds },
    ]) {
      await expectOutranked(manager, await tenant.addUser(holding), tenant)
    }
    const { datums } = await manager.api.call(userApi.list)
    expect(datums.filter(({ can }) => can.edit).map(({ userId }) => userId)).toEqual([manager.userId])
  })

  it("cannot send on, withdraw or redirect a greater user's invitation", async () => {
    const tenant = await newTenant()
    const { api } = await tenant.addUser({ permissions: MANAGES_USERS })
    const { userId } = await invite(tenant)
    expect((await api.refusal(userApi.resendInvitation, { userId })).status).toBe(403)
    expect((await api.refusal(userApi.withdrawInvitation, { userId })).status).toBe(403)
    expect((await api.refusal(userApi.update, { userId, email: newEmail() })).status).toBe(403)
  })

  it('cannot widen a group whose member would carry the gain into other clients', async () => {
    const tenant = await newTenant()
    const { api } = await tenant.addUser({ permissions: MANAGES_USERS })
    const [{ roleId }, abroad] = [
      await addRole(tenant.api),
      await addRole(tenant.api, { permissions: ['CLIENT_READ'] }),
    ]
    await invite(tenant, { roleIds: [roleId, abroad.roleId] })
    expect(await api.refusal(roleApi.update, { roleId, permissions: ['FOB_READ'] })).toEqual({
      status: 403,
      error:
        'Ada Good is in this group and works in clients that you cannot reach, so you cannot add to its rights',
    })
    expect((await api.call(roleApi.update, { roleId, name: 'Renamed' })).name).toBe('Renamed')
  })

  it('is held to dormant permissions, unless the same would wake for them too', async () => {
    const [tenant, staff] = [await newTenant(), await newStaff()]
    const { roleId } = await addRole(tenant.api, { permissions: ['FOB_REVEALPIN'] })
    const sleeper = await tenant.addUser({ permissions: ['FOB_REVEALPIN'] })
    const revealing = await featureIdOf(tenant.api, 'Reveal PINs')
    const featureIds = (await tenant.api.call(featureApi.listAvailable))
      .map((it) => it.featureId)
      .filter((id) => id !== revealing)
    await staff.api.call(clientApi.update, { clientId: tenant.clientId, featureIds })
    expect((await tenant.api.call(roleApi.get, { roleId })).dormantPermissions).toEqual(['FOB_REVEALPIN'])

    const manager = await tenant.addUser({ permissions: MANAGES_USERS })
    expect((await manager.api.refusal(userApi.create, anInvitee(roleId))).status).toBe(403)
    await expectOutranked(manager, sleeper, tenant)
    const equal = await tenant.addUser({ permissions: [...MANAGES_USERS, 'FOB_REVEALPIN'] })
    expect((await equal.api.call(userApi.create, anInvitee(roleId))).permissions).toEqual(['FOB_READ'])
  })
})

describe("a managing client's administrator", () => {
  async function managed() {
    const owner = await newTenant()
    const agent = await guestOf(owner, 'managing')
    await switchTo(agent, owner)
    return { owner, agent }
  }

  it("runs the owner's ordinary users", async () => {
    const { owner, agent } = await managed()
    const featureIds = [await featureIdOf(owner.api, 'Unlock doors')]
    expect(await waysToGive(agent, { featureIds }, owner)).toEqual(['done'])
    const clerk = await owner.addUser({ roleName: 'Office staff' })
    expect(await waysAt(agent, clerk, (await addRole(owner.api)).roleId)).toEqual(['done'])
  })

  it("gets neither the owner's relationships, nor its administrators, nor the clients that it reaches", async () => {
    const { owner, agent } = await managed()
    for (const rights of [
      { permissions: ['RELATIONSHIP_DELETE'] },
      { permissions: ['CLIENT_READ'] },
      { isAdministrator: true },
      { staysSignedIn: true },
    ]) {
      expect(await waysToGive(agent, rights, owner), JSON.stringify(rights)).toEqual([403])
    }
    await expectOutranked(agent, await owner.addUser(), owner)
    await expectOutranked(agent, await owner.addUser({ roleName: 'Engineers' }), owner)
  })
})

describe("the provider's users", () => {
  it('become staff only by someone who is', async () => {
    const provider = await newStaff()
    const permissions = PERMISSIONS.filter((it) => it !== 'KMSUSER_USER')
    const manager = await provider.addUser({ permissions })
    expect(await waysToGive(manager, { permissions: ['KMSUSER_USER'] }, provider)).toEqual([403])
    await expectOutranked(manager, await provider.addUser({ permissions: ['KMSUSER_USER'] }), provider)
  })

  it('give a client no more than they hold, and only their administrators make its administrators', async () => {
    const [owner, provider] = [await newTenant(), await newStaff()]
    const support = await provider.addUser({ permissions: [...MANAGES_USERS, 'KMSUSER_USER', 'CLIENT_READ'] })
    await switchTo(support, owner)
    await switchTo(provider, owner)
    expect(await waysToGive(support, { permissions: ['FOB_READ'] }, owner)).toEqual(['done'])
    expect(await waysToGive(support, { permissions: ['FOB_EDIT'] }, owner)).toEqual([403])
    await expectOutranked(support, owner, owner)
    expect(await waysToGive(provider, { isAdministrator: true }, owner)).toEqual(['done'])
    for (const permission of STAFF_PERMISSIONS) {
      expect((await provider.api.refusal(roleApi.create, aGroup({ permissions: [permission] }))).status).toBe(
        422,
      )
    }
  })
})
