import { randomUUID } from 'node:crypto'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { authenticationApi } from '#contracts/authentication.ts'
import { userInvitationApi } from '#contracts/user-invitations.ts'
import { userApi } from '#contracts/users.ts'
import { DAY_MS } from '#platform/clock.ts'
import { Api, problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addSite } from '#testing/records.ts'
import { newTenant, PASSWORD } from '#testing/tenant.ts'
import { anInvitee, invite, newEmail, referenceSentTo, roleNamed, signInWith } from '#testing/users.ts'

const GONE = { status: 404, error: 'This invitation has been used, replaced or withdrawn, or it has expired' }
const anyone = ({ server }) => new Api(server.url)
const choices = ({ reference }, more = {}) => ({
  reference,
  username: randomUUID(),
  password: PASSWORD,
  ...more,
})
const refusalOf = (tenant, invited, more) =>
  anyone(tenant).refusal(userInvitationApi.accept, choices(invited, more))

/** Puts a hook of the test's own on one of the server's manifests. */
function watchWelcome({ server }) {
  const manifest = server.platform.manifests.find(({ name }) => name === 'users')
  manifest.welcome = vi.fn<() => Promise<void>>()
  onTestFinished(() => delete manifest.welcome)
  return manifest.welcome
}

describe('an invitation', () => {
  it('says who invited them to what, and signs them in with just those rights', async () => {
    const tenant = await newTenant(undefined, { name: `Mill Housing ${randomUUID()}` })
    const { siteId } = await addSite(tenant.api)
    const email = newEmail()
    const invited = await invite(tenant, { email: email.toUpperCase(), siteIds: [siteId] })
    expect(invited).toMatchObject({
      email,
      username: null,
      state: 'invited',
      invitation: { invitedBy: 'Test User' },
    })
    expect(invited.reference).toMatch(/^invite-[\w-]{43}$/)

    expect(await anyone(tenant).call(userInvitationApi.find, { reference: invited.reference })).toEqual({
      firstName: 'Ada',
      email,
      invitedBy: 'Test User',
      clientName: expect.stringMatching(/^Mill Housing/),
      groupNames: ['Office staff'],
      siteNames: ['Mill Estate'],
      requiredPasswordStrength: 'weak',
      signOnName: null,
    })
    const chosen = choices(invited)
    const { token } = await anyone(tenant).call(userInvitationApi.accept, chosen)
    expect(await new Api(tenant.server.url, token).call(authenticationApi.user)).toMatchObject({
      username: chosen.username,
      displayName: 'Ada Good',
      siteIds: [siteId],
      permissions: expect.not.arrayContaining(['DOOR_ADD']),
    })
    expect(await tenant.api.call(userApi.get, { userId: invited.userId })).toMatchObject({
      state: 'active',
      invitation: null,
    })
    await signInWith(tenant.server, chosen.username, PASSWORD)
  })

  it('needs an address that no user of any client has', async () => {
    const [{ api }, stranger] = [await newTenant(), await newTenant()]
    const invitee = anInvitee((await roleNamed(api, 'Office staff')).roleId)
    expect(await api.refusal(userApi.create, { ...invitee, email: '' })).toEqual(
      problemWith('email', 'E-mail is required'),
    )
    expect(await api.refusal(userApi.create, { ...invitee, email: stranger.email.toUpperCase() })).toEqual(
      problemWith('email', 'E-mail is already used by another user'),
    )
    expect(await messagesTo(stranger.server, stranger.email)).toEqual([])
  })

  it('works once, even when it is sent twice at the same moment', async () => {
    const tenant = await newTenant()
    const invited = await invite(tenant)
    const replies = await Promise.all([refusalOf(tenant, invited), refusalOf(tenant, invited)])
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 404])
    expect(await anyone(tenant).refusal(userInvitationApi.find, { reference: invited.reference })).toEqual(
      GONE,
    )
  })

  it('survives a taken username or a password that is too weak for the client', async () => {
    const tenant = await newTenant(undefined, { requiredPasswordStrength: 'strong' })
    const invited = await invite(tenant)
    expect(await refusalOf(tenant, invited, { username: tenant.username.toUpperCase() })).toEqual(
      problemWith('username', 'Username is already in use'),
    )
    expect(await refusalOf(tenant, invited, { password: 'doorstep7' })).toMatchObject({
      errors: [{ property: 'password', message: expect.stringContaining('at least strong') }],
    })
    await anyone(tenant).call(userInvitationApi.accept, choices(invited))
  })

  it('lasts 30 days, and sending it again replaces the link', async () => {
    const tenant = await newTenant()
    const first = await invite(tenant)
    const { userId, email } = first
    clock.advance(29 * DAY_MS)
    await anyone(tenant).call(userInvitationApi.find, { reference: first.reference })
    clock.advance(DAY_MS)
    expect(await refusalOf(tenant, first)).toEqual(GONE)
    expect((await tenant.api.call(userApi.get, { userId })).invitation.hasExpired).toBe(true)

    await tenant.api.call(userApi.resendInvitation, { userId })
    const second = { reference: await referenceSentTo(tenant.server, email) }
    await tenant.api.call(userApi.resendInvitation, { userId })
    expect(await refusalOf(tenant, second)).toEqual(GONE)
    await anyone(tenant).call(
      userInvitationApi.accept,
      choices({ reference: await referenceSentTo(tenant.server, email) }),
    )

    const joined = { status: 409, error: 'Ada Good has already joined, so there is no invitation' }
    expect(await tenant.api.refusal(userApi.resendInvitation, { userId })).toEqual(joined)
    expect(await tenant.api.refusal(userApi.withdrawInvitation, { userId })).toEqual(joined)
  })

  it('stops when it is withdrawn, which frees the address, or while its user is disabled', async () => {
    const tenant = await newTenant()
    const invited = await invite(tenant)
    const { userId, email } = invited
    await tenant.api.call(userApi.update, { userId, isDisabled: true })
    expect(await refusalOf(tenant, invited)).toEqual(GONE)
    await tenant.api.call(userApi.update, { userId, isDisabled: false })
    await tenant.api.call(userApi.withdrawInvitation, { userId })
    expect(await refusalOf(tenant, invited)).toEqual(GONE)
    expect((await invite(tenant, { email })).state).toBe('invited')
  })

  it('follows a corrected address, and no longer works for the wrong one', async () => {
    const tenant = await newTenant()
    const wrong = await invite(tenant)
    const email = newEmail()
    await tenant.api.call(userApi.update, { userId: wrong.userId, email })
    expect(await refusalOf(tenant, wrong)).toEqual(GONE)
    await anyone(tenant).call(
      userInvitationApi.accept,
      choices({ reference: await referenceSentTo(tenant.server, email) }),
    )
  })

  it("calls the modules' welcome in its transaction, so that a failure leaves the link working", async () => {
    const tenant = await newTenant()
    const invited = await invite(tenant)
    const welcome = watchWelcome(tenant)
    welcome.mockRejectedValueOnce(Object.assign(new Error('Not now'), { statusCode: 409 }))
    expect((await refusalOf(tenant, invited)).status).toBe(409)
    expect((await tenant.api.call(userApi.get, { userId: invited.userId })).state).toBe('invited')

    await anyone(tenant).call(userInvitationApi.accept, choices(invited))
    expect(welcome).toHaveBeenLastCalledWith(
      expect.objectContaining({ clientId: tenant.clientId }),
      invited.userId,
    )
  })

  it('gives way to a username and password that an administrator sets', async () => {
    const tenant = await newTenant()
    const invited = await invite(tenant)
    const welcome = watchWelcome(tenant)
    const setting = { userId: invited.userId, password: PASSWORD }
    expect(await tenant.api.refusal(userApi.setPassword, setting)).toEqual(
      problemWith('username', 'Username is required'),
    )

    const username = randomUUID()
    await tenant.api.call(userApi.setPassword, { ...setting, username })
    await signInWith(tenant.server, username, PASSWORD)
    expect(await refusalOf(tenant, invited)).toEqual(GONE)
    expect(welcome).toHaveBeenCalledOnce()
  })
})
