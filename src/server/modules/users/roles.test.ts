import { describe, expect, it } from 'vitest'
import { authenticationApi } from '#contracts/authentication.ts'
import { clientApi } from '#contracts/clients.ts'
import { featureApi } from '#contracts/features.ts'
import { fobApi } from '#contracts/fobs.ts'
import { roleApi } from '#contracts/roles.ts'
import { userApi } from '#contracts/users.ts'
import { DAY_MS } from '#platform/clock.ts'
import { problemWith } from '#testing/api.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { addRole, featureIdOf, invite, roleNamed } from '#testing/users.ts'

describe('a user group', () => {
  it('gives its features and its single permissions, with the reading that they need', async () => {
    const { api, addUser } = await newTenant()
    const featureIds = [await featureIdOf(api, 'Unlock doors')]
    const group = await addRole(api, { featureIds, permissions: ['FOB_EDIT', 'DOOR_SIMULATE', 'FOB_EDIT'] })
    expect(group.permissions).toEqual(['FOB_READ', 'FOB_EDIT', 'DOOR_SIMULATE'])

    const member = await addUser({ roleName: group.name })
    const { permissions } = await member.api.call(authenticationApi.user)
    expect(new Set(permissions)).toEqual(new Set([...group.permissions, 'DOOR_READ', 'DOOR_UNLOCK']))
    expect(new Set(group.effectivePermissions)).toEqual(new Set(permissions))

    const { roleId } = group
    expect((await api.call(roleApi.update, { roleId, featureIds: [] })).permissions).toContain('DOOR_READ')
    await api.call(roleApi.update, { roleId, permissions: [] })
    expect((await member.api.refusal(fobApi.list)).status).toBe(403)
  })

  it('has a name of its own in its client, and refuses a stale edit', async () => {
    const { api } = await newTenant()
    const inUse = 'Name is already used by another user group'
    expect(await api.refusal(roleApi.create, { name: 'office STAFF' })).toEqual(problemWith('name', inUse))
    expect(await api.call(roleApi.validateName, { name: 'office STAFF' })).toEqual({
      valid: false,
      message: inUse,
    })
    expect(await api.refusal(roleApi.create, { name: 'A', permissions: ['FOB_FLY'] })).toEqual(
      problemWith('permissions.0', 'Not a permission'),
    )

    const { roleId, version } = await addRole(api)
    await api.call(roleApi.update, { roleId, version, name: 'Wardens' })
    expect(await api.refusal(roleApi.update, { roleId, version, name: 'Porters' })).toEqual({
      status: 409,
      error: 'Someone else has changed this user group since you opened it. Reload it and try again',
    })
  })

  it('keeps what the client has lost, dormant, and gains nothing that the client lacks', async () => {
    const [{ api, clientId }, staff] = [await newTenant(), await newStaff()]
    const [unlocking, users] = [
      await featureIdOf(api, 'Unlock doors'),
      await featureIdOf(api, 'Manage users'),
    ]
    const { roleId } = await addRole(api, { featureIds: [unlocking], permissions: ['EVENT_READ'] })
    await staff.api.call(clientApi.update, { clientId, featureIds: [users] })

    expect((await api.call(featureApi.listAvailable)).map(({ name }) => name)).toEqual(['Manage users'])
    const kept = { featureIds: [unlocking, users], permissions: ['EVENT_READ'] }
    expect(await api.call(roleApi.update, { roleId, ...kept })).toMatchObject({
      features: [
        { name: 'Manage users', isAvailable: true },
        { name: 'Unlock doors', isAvailable: false },
      ],
      dormantPermissions: ['DOOR_READ', 'EVENT_READ', 'DOOR_UNLOCK'],
    })
    expect(await api.refusal(roleApi.create, { name: 'A', featureIds: [unlocking] })).toEqual(
      problemWith('featureIds', 'Feature not found'),
    )
    expect(await api.refusal(roleApi.create, { name: 'A', permissions: ['DOOR_UNLOCK'] })).toEqual(
      problemWith('permissions', "None of this client's features lets anyone unlock doors"),
    )
  })

  it('does not move on a version when it is saved unchanged', async () => {
    const { api } = await newTenant()
    const { roleId, name, featureIds, permissions, version } = await roleNamed(api, 'Engineers')
    expect((await api.call(roleApi.update, { roleId, name, featureIds, permissions })).version).toBe(version)
  })

  it('can keep a wall display signed in', async () => {
    const { api, addUser } = await newTenant()
    const { roleId, name } = await addRole(api, { permissions: ['EVENT_READ'] })
    const display = await addUser({ roleName: name })
    await api.call(roleApi.update, { roleId, staysSignedIn: true })
    const { expiresAt } = await display.api.call(authenticationApi.user)
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / DAY_MS)).toBe(400)
  })

  it("is deleted only when it is nobody's only group, and its other members just leave it", async () => {
    const tenant = await newTenant()
    const { api } = tenant
    const { roleId } = await addRole(api, { name: 'Wardens' })
    const { userId, displayName: name } = await invite(tenant, { roleIds: [roleId] })
    expect(await api.call(roleApi.usage, { roleId })).toEqual({
      uses: [
        {
          what: 'user who is in no other group',
          count: 1,
          examples: [{ name, url: `/settings/user/${userId}` }],
        },
      ],
    })
    expect(await api.refusal(roleApi.remove, { roleId })).toEqual({
      status: 409,
      error: `Wardens cannot be deleted, as it is used by 1 user who is in no other group (${name})`,
    })

    const office = await roleNamed(api, 'Office staff')
    await api.call(userApi.update, { userId, roleIds: [roleId, office.roleId] })
    await api.call(roleApi.remove, { roleId })
    expect((await api.call(userApi.get, { userId })).roleIds).toEqual([office.roleId])
    expect(await api.refusal(roleApi.get, { roleId })).toEqual({ status: 404, error: 'User group not found' })
  })
})
