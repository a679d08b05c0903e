import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { authenticationApi } from '#contracts/authentication.ts'
import { userApi } from '#contracts/users.ts'
import { issueCode } from '#modules/identity/index.ts'
import { DAY_MS } from '#platform/clock.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { user, userCode } from '#schema/identity.ts'
import { problemWith } from '#testing/api.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addArea, addSite } from '#testing/records.ts'
import { newTenant, PASSWORD } from '#testing/tenant.ts'
import { anInvitee, invite, newEmail, roleNamed, signInWith, statusOf } from '#testing/users.ts'

const OFFICE = { roleName: 'Office staff' }
const namesIn = (page) => page.datums.map(({ displayName }) => displayName)
const codesOf = ({ inDatabase }, { userId }) =>
  inDatabase(({ db }) => db.$count(userCode, eq(userCode.userId, userId)))
const giveCode = ({ inDatabase }, { userId }, purpose) =>
  inDatabase((work) => issueCode(work, { userId, purpose, lastsMs: DAY_MS }))

describe('a user', () => {
  it('can be made with a username and a first password, which they may have to change', async () => {
    const { api, server } = await newTenant()
    const { roleId } = await roleNamed(api, 'Office staff')
    const username = randomUUID()
    const fields = {
      username,
      password: PASSWORD,
      smsNumber: '07700 900123',
      forceChangePassword: true,
      allowInstallerApp: true,
    }
    const made = await api.call(userApi.create, { ...anInvitee(roleId), ...fields })
    expect(made).toMatchObject({
      username,
      displayName: 'Ada Good',
      smsNumber: '+447700900123',
      allowInstallerApp: true,
      state: 'active',
    })
    expect(await messagesTo(server, made.email)).toEqual([])
    const own = await (await signInWith(server, username, PASSWORD)).call(authenticationApi.user)
    expect(own.actionRequired).toBe('change-password')
  })

  it('names every field that is wrong, and saves nothing', async () => {
    const { api } = await newTenant()
    const input = {
      firstName: ' ',
      email: 'ada@',
      username: 'two  spaces',
      smsNumber: '07',
      roleIds: [],
      password: 'short',
    }
    const { errors } = await api.refusal(userApi.create, input)
    expect(Object.fromEntries(errors.map(({ property, message }) => [property, message]))).toEqual({
      firstName: 'First name is required',
      surname: 'Surname is required',
      email: 'E-mail is not valid',
      username:
        'Cannot contain whitespaces before and after the username, and cannot contain more than one whitespace in between',
      smsNumber: 'Not a valid phone number',
      roleIds: 'User group is required',
      password: 'Password must be at least 8 characters',
    })
    const good = anInvitee((await roleNamed(api, 'Office staff')).roleId)
    expect(await api.refusal(userApi.create, { ...good, password: PASSWORD })).toEqual(
      problemWith('username', 'Username is required'),
    )
    expect(await api.refusal(userApi.create, { ...good, username: randomUUID() })).toEqual(
      problemWith('password', 'Password is required'),
    )
    expect((await api.call(userApi.list)).totalCount).toBe(1)
  })

  it("takes only this client's groups and sites", async () => {
    const [{ api, addUser }, stranger] = [await newTenant(), await newTenant()]
    const { userId } = await addUser(OFFICE)
    const block = await addArea(api, await addSite(api), 'Block', 'Alder House')
    const refusal = (changes) => api.refusal(userApi.update, { userId, ...changes })
    expect(await refusal({ roleIds: [(await roleNamed(stranger.api, 'Engineers')).roleId] })).toEqual(
      problemWith('roleIds', 'User group not found'),
    )
    expect(await refusal({ siteIds: [(await addSite(stranger.api)).siteId] })).toEqual(
      problemWith('siteIds', 'Area not found'),
    )
    expect(await refusal({ siteIds: [block.areaId] })).toEqual(
      problemWith('siteIds', `${block.fullName} is not a site`),
    )
    for (const endpoint of [
      userApi.get,
      userApi.update,
      userApi.usage,
      userApi.remove,
      userApi.endSessions,
    ]) {
      expect(await api.refusal(endpoint, { userId: stranger.userId })).toEqual({
        status: 404,
        error: 'Failed to find user',
      })
    }
  })

  it('has new groups and sites at their next request, and the change is versioned and audited', async () => {
    const tenant = await newTenant()
    const { api } = tenant
    const warden = await tenant.addUser(OFFICE)
    const { userId } = warden
    const { siteId } = await addSite(api)
    const { version } = await api.call(userApi.get, { userId })
    const roleIds = [(await roleNamed(api, 'Engineers')).roleId]

    const saved = await api.call(userApi.update, { userId, version, roleIds, siteIds: [siteId, siteId] })
    const own = await warden.api.call(authenticationApi.user)
    expect(own).toMatchObject({ siteIds: [siteId], permissions: expect.arrayContaining(['DOOR_ADD']) })
    expect(new Set(saved.permissions)).toEqual(new Set(own.permissions))
    expect((await api.refusal(userApi.update, { userId, version, siteIds: [] })).status).toBe(409)
    expect((await api.call(userApi.update, { userId, roleIds, siteIds: [siteId] })).version).toBe(
      saved.version,
    )

    const entries = await tenant.inDatabase(({ db }) =>
      db
        .select()
        .from(auditEntry)
        .where(eq(auditEntry.userId, tenant.userId))
        .orderBy(auditEntry.auditEntryId),
    )
    expect(entries.at(-1).details).toMatchObject({
      before: { userGroups: ['Office staff'], sites: 'All sites' },
      after: { userGroups: ['Engineers'], sites: ['Mill Estate'] },
    })
  })

  it('has a display name that follows their names until it is given', async () => {
    const tenant = await newTenant()
    const { userId } = await invite(tenant)
    const nameAfter = async (changes) =>
      (await tenant.api.call(userApi.update, { userId, ...changes })).displayName
    expect(await nameAfter({ surname: 'King' })).toBe('Ada King')
    expect(await nameAfter({ displayName: 'Front desk' })).toBe('Front desk')
    expect(await nameAfter({ surname: 'Byron' })).toBe('Front desk')
    expect(await nameAfter({ displayName: '' })).toBe('Ada Byron')
  })

  it('is signed out for good by being disabled or deleted', async () => {
    const tenant = await newTenant()
    const [paused, gone] = [await tenant.addUser(OFFICE), await tenant.addUser(OFFICE)]
    await tenant.api.call(userApi.update, { userId: paused.userId, isDisabled: true })
    await expect(signInWith(tenant.server, paused.username, PASSWORD)).rejects.toThrow('401')
    await tenant.api.call(userApi.update, { userId: paused.userId, isDisabled: false })
    await tenant.api.call(userApi.remove, { userId: gone.userId })
    expect([await statusOf(paused), await statusOf(gone)]).toEqual([401, 401])
    await signInWith(tenant.server, paused.username, PASSWORD)
  })

  it('hears at their old address that it has changed, and a reset link sent there stops working', async () => {
    const tenant = await newTenant()
    const clerk = await tenant.addUser(OFFICE)
    await giveCode(tenant, clerk, 'password-reset')
    await tenant.api.call(userApi.update, { userId: clerk.userId, email: newEmail() })
    const [mail] = await messagesTo(tenant.server, clerk.email)
    expect(mail.paragraphs).toContain('Test User has changed the e-mail address of your Lintel account.')
    expect(await codesOf(tenant, clerk)).toBe(0)
  })

  it('is not left with a second factor that cannot reach them', async () => {
    const { api, addUser } = await newTenant()
    const { userId } = await addUser({ ...OFFICE, twoFactorType: 'sms', smsNumber: '+447700900123' })
    const refusal = (changes) => api.refusal(userApi.update, { userId, ...changes })
    expect(await refusal({ smsNumber: '' })).toEqual(
      problemWith('smsNumber', 'SMS number is required for a one-time PIN by SMS'),
    )
    expect(await refusal({ twoFactorType: 'email' })).toEqual(
      problemWith('twoFactorType', 'This installation cannot send e-mail'),
    )
    expect(await refusal({ twoFactorType: 'app' })).toEqual(
      problemWith('twoFactorType', 'Only the user can set up a PIN or an authenticator app'),
    )
    expect((await api.call(userApi.update, { userId, twoFactorType: 'sms', surname: 'King' })).surname).toBe(
      'King',
    )
  })

  it("is marked when their address is not of the client's domain", async () => {
    const domain = `${randomUUID()}.example.org`
    const tenant = await newTenant(undefined, { domain })
    const isOutside = async (host) => (await invite(tenant, { email: `ada@${host}` })).isOutsideDomain
    expect([
      await isOutside(domain),
      await isOutside(`care.${domain}`),
      await isOutside(`not${domain}`),
    ]).toEqual([false, false, true])
    expect((await tenant.api.call(userApi.rules)).domain).toBe(domain)
  })
})

describe("an administrator's help", () => {
  it("sets a password of the client's strength, ends their sessions, and mails them without it", async () => {
    const tenant = await newTenant(undefined, { requiredPasswordStrength: 'strong' })
    const clerk = await tenant.addUser(OFFICE)
    const { userId } = clerk
    await giveCode(tenant, clerk, 'password-reset')
    expect((await tenant.api.refusal(userApi.setPassword, { userId, password: 'doorstep7' })).status).toBe(
      422,
    )
    expect(await statusOf(clerk)).toBe(200)

    const password = 'seven quiet herons wading'
    await tenant.api.call(userApi.setPassword, { userId, password, forceChangePassword: true })
    expect([await statusOf(clerk), await codesOf(tenant, clerk)]).toEqual([401, 0])
    await expect(signInWith(tenant.server, clerk.username, PASSWORD)).rejects.toThrow('401')
    const own = await (await signInWith(tenant.server, clerk.username, password)).call(authenticationApi.user)
    expect(own.actionRequired).toBe('change-password')
    const mails = await messagesTo(tenant.server, clerk.email)
    expect(mails.map(({ subject }) => subject)).toEqual(['Your Lintel password has been changed'])
    expect(JSON.stringify(mails)).not.toContain(password)
  })

  it('clears a lost second factor with its seed, its recovery codes and its sessions', async () => {
    const tenant = await newTenant()
    const clerk = await tenant.addUser({ ...OFFICE, twoFactorType: 'app', twoFactorSealed: 'sealed' })
    await giveCode(tenant, clerk, 'recovery')
    await tenant.api.call(userApi.clearTwoFactor, { userId: clerk.userId })

    const [row] = await tenant.inDatabase(({ db }) =>
      db.select().from(user).where(eq(user.userId, clerk.userId)),
    )
    expect(row).toMatchObject({ twoFactorType: 'none', twoFactorSealed: null })
    expect([await statusOf(clerk), await codesOf(tenant, clerk)]).toEqual([401, 0])
    expect(await messagesTo(tenant.server, clerk.email)).toMatchObject([
      { subject: 'Your two-factor sign-in has been cleared' },
    ])
    await signInWith(tenant.server, clerk.username, PASSWORD)
  })

  it("ends one user's sessions, and nobody else's", async () => {
    const tenant = await newTenant()
    const [clerk, other] = [await tenant.addUser(OFFICE), await tenant.addUser(OFFICE)]
    const phone = { api: await signInWith(tenant.server, clerk.username, PASSWORD) }
    await tenant.api.call(userApi.endSessions, { userId: clerk.userId })
    expect([await statusOf(clerk), await statusOf(phone), await statusOf(other)]).toEqual([401, 401, 200])
  })

  it('is not a way round giving the current password for their own account', async () => {
    const { api, userId, email } = await newTenant()
    expect((await api.refusal(userApi.setPassword, { userId, password: PASSWORD })).status).toBe(403)
    expect((await api.refusal(userApi.clearTwoFactor, { userId })).status).toBe(403)
    expect(await api.refusal(userApi.update, { userId, email: newEmail() })).toEqual(
      problemWith('email', 'Change your own under My account'),
    )
    expect((await api.call(userApi.update, { userId, email, surname: 'King' })).can.secure).toBe(false)
  })
})

describe('the list of users', () => {
  it('searches, filters and sorts', async () => {
    const tenant = await newTenant()
    const { api, addUser } = tenant
    const [here, there] = [await addSite(api, 'Here'), await addSite(api, 'There')]
    await addUser({ ...OFFICE, displayName: 'Zoë Warden', siteIds: [here.siteId], twoFactorType: 'email' })
    const { userId } = await addUser({
      roleName: 'Engineers',
      displayName: 'Bob Left',
      siteIds: [there.siteId],
    })
    await api.call(userApi.update, { userId, isDisabled: true })
    await invite(tenant, { siteIds: [here.siteId] })
    const names = async (query) => namesIn(await api.call(userApi.list, query))

    expect(await names({})).toEqual(['Ada Good', 'Bob Left', 'Test User', 'Zoë Warden'])
    expect(await names({ query: 'zoe' })).toEqual(['Zoë Warden'])
    expect(await names({ query: 'invited-' })).toEqual([])
    expect(await names({ state: 'invited' })).toEqual(['Ada Good'])
    expect(await names({ state: 'disabled' })).toEqual(['Bob Left'])
    expect(await names({ hasTwoFactor: true })).toEqual(['Zoë Warden'])
    expect(await names({ siteId: there.siteId })).toEqual(['Bob Left', 'Test User'])
    expect(await names({ roleId: (await roleNamed(api, 'Office staff')).roleId })).toEqual([
      'Ada Good',
      'Zoë Warden',
    ])
    expect(await names({ sort: '-lastSignInAt', page: 2, per_page: 3 })).toEqual(['Ada Good'])
  })
})

describe('checking a username or an address', () => {
  it('looks across clients, whatever the case, and lets off only a user whom the caller can see', async () => {
    const [tenant, stranger] = [await newTenant(), await newTenant()]
    const clerk = await tenant.addUser(OFFICE)
    const isFree = async ({ api }, { username, email }, userId) => [
      (await api.call(userApi.validateUsername, { username: username.toUpperCase(), userId })).valid,
      (await api.call(userApi.validateEmail, { email: email.toUpperCase(), userId })).valid,
    ]
    expect(await isFree(clerk, { username: randomUUID(), email: newEmail() })).toEqual([true, true])
    expect(await isFree(clerk, clerk, clerk.userId)).toEqual([true, true])
    expect(await isFree(tenant, clerk, clerk.userId)).toEqual([true, true])
    expect(await isFree(tenant, clerk)).toEqual([false, false])
    expect(await isFree(tenant, stranger, stranger.userId)).toEqual([false, false])
  })
})
