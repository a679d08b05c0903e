import { describe, expect, it } from 'vitest'
import { areaApi } from '#contracts/areas.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { addressApi } from '#contracts/client-details.ts'
import { clientApi } from '#contracts/clients.ts'
import { fobApi } from '#contracts/fobs.ts'
import { relationshipApi } from '#contracts/relationships.ts'
import { problemWith } from '#testing/api.ts'
import { addFob } from '#testing/records.ts'
import { engineerOf } from '#testing/relationships.ts'
import { newStaff, newTenant, PASSWORD } from '#testing/tenant.ts'

const statusOf = async ({ api }, endpoint, input = {}) => (await api.send(endpoint, input)).status

describe("a client's settings take effect at once", () => {
  it('a lock-out leaves only an administrator, who can block a fob, until it is lifted', async () => {
    const [staff, owner] = [await newStaff(), await newTenant()]
    const { clientId } = owner
    const office = await owner.addUser({ roleName: 'Office staff' })
    await owner.addUser({ roleName: 'Engineers' })
    const { fobId } = await addFob(owner.api)
    expect(await staff.api.call(clientApi.consequences, { clientId })).toMatchObject({
      users: 3,
      administrators: 1,
    })

    await staff.api.call(clientApi.update, { clientId, lockedOutForNonPayment: true })
    expect(await statusOf(office, fobApi.list)).toBe(402)
    expect(await statusOf(owner, areaApi.list)).toBe(402)
    expect(await statusOf(owner, fobApi.update, { fobId, status: 'lost' })).toBe(200)
    expect(await owner.api.call(clientApi.own)).toMatchObject({
      lockedOutForNonPayment: true,
      can: { edit: false, delete: false },
    })
    expect(await statusOf(owner, clientApi.update, { clientId, lockedOutForNonPayment: false })).toBe(402)
    expect(await statusOf(owner, addressApi.create, { line1: '1', town: 'A', postcode: 'M1 1AE' })).toBe(402)
    expect(await statusOf(owner, clientApi.remove, { clientId })).toBe(402)
    const { datums } = await staff.api.call(clientApi.list, { standing: 'non-payment', per_page: 500 })
    expect(datums.map((it) => it.clientId)).toContain(clientId)
    expect(datums.every((it) => it.lockedOutForNonPayment)).toBe(true)

    await staff.api.call(clientApi.update, { clientId, lockedOutForNonPayment: false })
    expect(await statusOf(office, fobApi.list)).toBe(200)
  })

  it('required two-factor stops those without it, visitors too, but not staff', async () => {
    const [staff, owner] = [await newStaff(), await newTenant()]
    const { clientId } = owner
    const prepared = await owner.addUser({ twoFactorType: 'email' })
    const installer = await engineerOf(owner)
    const ask = ({ api }) => api.call(clientApi.consequences, { clientId })
    expect(await ask(owner)).toMatchObject({ users: 2, withoutTwoFactor: 1, youLackTwoFactor: true })
    expect([(await ask(prepared)).youLackTwoFactor, (await ask(staff)).youLackTwoFactor]).toEqual([
      false,
      false,
    ])

    await prepared.api.call(clientApi.update, { clientId, twoFactorRequired: true })
    expect((await owner.api.call(authenticationApi.user)).actionRequired).toBe('setup-2fa')
    const statuses = [owner, installer, prepared, staff].map((who) =>
      statusOf(who, clientApi.get, { clientId }),
    )
    expect(await Promise.all(statuses)).toEqual([403, 403, 200, 200])
    const { datums } = await installer.api.call(clientApi.list, { isCustomer: true })
    expect(datums).toMatchObject([{ clientId, view: 'public' }])
  })

  it('required strength applies to the next password', async () => {
    const { api, clientId } = await newTenant()
    await api.call(clientApi.update, { clientId, requiredPasswordStrength: 'strong' })
    const change = { currentPassword: PASSWORD, password: 'sparrow2020' }
    expect((await api.refusal(authenticationApi.changePassword, change)).errors[0].message).toMatch(
      /at least strong/,
    )
  })

  it('taking a feature away takes its permissions from those who held them', async () => {
    const [staff, owner] = [await newStaff(), await newTenant()]
    const { clientId } = owner
    const holders = [owner, await owner.addUser({ permissions: ['FOB_READ', 'FOB_REVEALPIN'] })]
    await owner.addUser({ roleName: 'Office staff' })
    const { features, featureIds: all } = await staff.api.call(clientApi.get, { clientId })
    const without = (name) => features.filter((it) => it.name !== name).map((it) => it.featureId)
    const losing = async (featureIds) =>
      (await staff.api.call(clientApi.consequences, { clientId, featureIds })).losingPermissions
    expect([
      await losing(all),
      await losing(without('Reveal PINs')),
      await losing(without('Unlock doors')),
    ]).toEqual([0, 2, 2])
    expect(await losing([])).toBe(3)

    await staff.api.call(clientApi.update, { clientId, featureIds: without('Reveal PINs') })
    for (const { api } of holders) {
      const { permissions } = await api.call(authenticationApi.user)
      expect([permissions.includes('FOB_READ'), permissions.includes('FOB_REVEALPIN')]).toEqual([true, false])
    }
  })

  it('managed service is a managing relationship with the provider', async () => {
    const [staff, owner] = [await newStaff(), await newTenant()]
    const set = async (managedService) =>
      (await staff.api.call(clientApi.update, { clientId: owner.clientId, managedService })).managedService
    const managers = async () => (await owner.api.call(relationshipApi.list, { kind: 'managing' })).totalCount
    expect([await set(true), await managers(), (await owner.api.call(clientApi.own)).managedService]).toEqual(
      [true, 1, true],
    )
    expect([await set(false), await managers()]).toEqual([false, 0])
  })
})

describe('staff', () => {
  it('cannot lock the provider out, or delete it', async () => {
    const { api, clientId } = await newStaff()
    expect(await api.refusal(clientApi.update, { clientId, lockedOutForNonPayment: true })).toEqual(
      problemWith('lockedOutForNonPayment', 'The provider cannot be locked out'),
    )
    expect(await api.refusal(clientApi.remove, { clientId })).toEqual({
      status: 403,
      error: 'The provider cannot be deleted',
    })
  })

  it('cannot make a site owner of an installer that is still appointed', async () => {
    const [staff, owner] = [await newStaff(), await newTenant()]
    const { clientId, relationshipId } = await engineerOf(owner)
    const change = { clientId, isEngineer: false }
    expect((await staff.api.refusal(clientApi.update, change)).errors[0].message).toMatch(
      /is still the installer of 1 client$/,
    )
    await owner.api.call(relationshipApi.end, { relationshipId })
    expect((await staff.api.call(clientApi.update, change)).isEngineer).toBe(false)
  })
})
