import { describe, expect, it, onTestFinished } from 'vitest'
import { NO_ADMINISTRATOR_LEFT, roleApi } from '#contracts/roles.ts'
import { userApi } from '#contracts/users.ts'
import { addSite } from '#testing/records.ts'
import { switchTo } from '#testing/relationships.ts'
import { startTestServer } from '#testing/server.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { invite, roleNamed } from '#testing/users.ts'

const WARNING = { status: 409, error: NO_ADMINISTRATOR_LEFT }

/** Each gives the request by which a client's one administrator would stop being one. */
const WAYS = {
  'changing their groups': async ({ api, userId }) => [
    userApi.update,
    { userId, roleIds: [(await roleNamed(api, 'Office staff')).roleId] },
  ],
  'disabling them': async ({ userId }) => [userApi.update, { userId, isDisabled: true }],
  'limiting them to a site': async ({ api, userId }) => [
    userApi.update,
    { userId, siteIds: [(await addSite(api)).siteId] },
  ],
  'deleting them': async ({ userId }) => [userApi.remove, { userId }],
  'editing their group': async ({ api }) => [
    roleApi.update,
    { roleId: (await roleNamed(api, 'Administrators')).roleId, isAdministrator: false },
  ],
  async 'deleting their group'({ api, userId }) {
    const [{ roleId }, office] = [
      await roleNamed(api, 'Administrators'),
      await roleNamed(api, 'Office staff'),
    ]
    await api.call(userApi.update, { userId, roleIds: [roleId, office.roleId] })
    return [roleApi.remove, { roleId }]
  },
}

describe('leaving no administrator', () => {
  it.each(Object.entries(WAYS))('by %s is refused until it is confirmed', async (_, way) => {
    const tenant = await newTenant()
    const { api, userId } = tenant
    const [endpoint, input] = await way(tenant)
    expect(await api.refusal(endpoint, input)).toEqual(WARNING)
    expect(await api.refusal(endpoint, { ...input, confirmNoAdministrator: false })).toEqual(WARNING)
    expect((await api.call(userApi.get, { userId })).isLastAdministrator).toBe(true)

    await api.call(endpoint, { ...input, confirmNoAdministrator: true })
    expect([401, 403]).toContain((await api.send(userApi.list)).status)
  })

  it('counts no administrator who is invited, disabled or limited to some sites', async () => {
    const tenant = await newTenant()
    const { api, userId, addUser } = tenant
    await invite(tenant, { roleIds: [(await roleNamed(api, 'Administrators')).roleId] })
    await addUser({ siteIds: [(await addSite(api)).siteId] })
    const deputy = await addUser()
    await api.call(userApi.update, { userId: deputy.userId, isDisabled: true })
    expect(await api.refusal(userApi.remove, { userId })).toEqual(WARNING)

    await api.call(userApi.update, { userId: deputy.userId, isDisabled: false })
    await api.call(userApi.remove, { userId })
  })

  it('is not asked about again once there is none', async () => {
    const [tenant, staff] = [await newTenant(), await newStaff()]
    const clerk = await tenant.addUser({ roleName: 'Office staff' })
    await switchTo(staff, tenant)
    await staff.api.call(userApi.remove, { userId: tenant.userId, confirmNoAdministrator: true })
    await staff.api.call(userApi.remove, { userId: clerk.userId })
    expect((await staff.api.call(userApi.list)).totalCount).toBe(0)
  })

  it('cannot be slipped past by two administrators who remove each other at once', async () => {
    for (let round = 0; round < 8; round++) {
      const one = await newTenant()
      const other = await one.addUser()
      const replies = await Promise.all([
        one.api.send(userApi.update, { userId: other.userId, isDisabled: true }),
        other.api.send(userApi.remove, { userId: one.userId }),
      ])
      expect(replies.filter(({ status }) => status < 300)).toHaveLength(1)
    }
  })

  it('is never allowed of the provider, confirmed or not', async () => {
    const server = await startTestServer()
    onTestFinished(server.stop)
    const provider = await newStaff(server)
    for (const way of Object.values(WAYS)) {
      const [endpoint, input] = await way(provider)
      expect(await provider.api.refusal(endpoint, { ...input, confirmNoAdministrator: true })).toEqual({
        status: 409,
        error: 'The provider must always have an administrator who can sign in. Add another first',
      })
    }
  }, 60_000)
})
