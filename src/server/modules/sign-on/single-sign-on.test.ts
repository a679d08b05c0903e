import { generateKeyPairSync } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { auditApi } from '#contracts/audit.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { PERMISSIONS } from '#contracts/permissions.ts'
import { DISCOVERY_PATH, signOnSettingsApi as settingsApi, signOnApi } from '#contracts/sign-on.ts'
import { userInvitationApi } from '#contracts/user-invitations.ts'
import { userApi } from '#contracts/users.ts'
import { passkeyApi, waysInApi } from '#contracts/ways-in.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import { client } from '#schema/clients.ts'
import { identityProvider } from '#schema/sign-on.ts'
import { Api, problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { startOpenIdProvider } from '#testing/open-id-provider.ts'
import { messagesTo } from '#testing/outbox.ts'
import { Authenticator } from '#testing/passkeys.ts'
import { guestOf, switchTo } from '#testing/relationships.ts'
import { TimeMachine } from '#testing/restore.ts'
import { setUpPin } from '#testing/second-factors.ts'
import { sharedServer, startTestServer } from '#testing/server.ts'
import {
  linkAccount,
  newSignOnTenant,
  REDIRECT_ADDRESS,
  SIGN_ON_SETTINGS,
  signOn,
  Visitor,
} from '#testing/sign-on.ts'
import { PASSWORD } from '#testing/tenant.ts'
import { invite, signInWith, statusOf } from '#testing/users.ts'

let running, provider, other

beforeAll(async () => {
  running = await startTestServer(SIGN_ON_SETTINGS)
  provider = await startOpenIdProvider(REDIRECT_ADDRESS)
  other = await startOpenIdProvider(REDIRECT_ADDRESS)
}, 120_000)
afterEach(() => provider.overrides.clear())
afterAll(() => Promise.all([running.stop(), provider.stop(), other.stop()]))

const refused = (status, words) => ({ status, error: expect.stringContaining(words) })
const LAPSED = refused(401, 'has been used, has expired, or was begun in another browser')
const NOT_LINKED = refused(401, 'not linked')

const nobody = () => new Api(running.url)
const whoIs = ({ api }) => api.call(authenticationApi.user)
const save = (tenant, changes) => tenant.api.refusal(settingsApi.save, { ...tenant.settings, ...changes })
const setClient = ({ inDatabase, clientId }, values) =>
  inDatabase(({ db }) => db.update(client).set(values).where(eq(client.clientId, clientId)))
const byPassword = ({ username }) =>
  nobody().refusal(authenticationApi.requestToken, { username, password: PASSWORD })

/** Ada is no administrator, and has linked her account. */
async function withAda() {
  const tenant = await newSignOnTenant(running, provider)
  const ada = await tenant.addUser({ permissions: ['FOB_READ'] })
  expect(await linkAccount(ada, 'ada')).toEqual({ status: 200, next: '/' })
  return { tenant, ada, server: tenant.server, domain: tenant.domain }
}

describe('signing in', () => {
  it('works through an independent provider once linked, and is audited and mailed', async () => {
    const { tenant, ada, server } = await withAda()
    expect((await whoIs(await signOn(tenant, 'ada'))).userId).toBe(ada.userId)

    expect((await messagesTo(server, ada.email))[0].paragraphs[1]).toContain(
      'single sign-on, as ada@provider.example',
    )
    const { datums } = await tenant.api.call(auditApi.list, { recordId: ada.userId })
    expect(datums.slice(0, 2).map(({ action }) => action)).toEqual(['sign-in', 'link-sign-on'])
    expect(datums[0].changes[0].after).toBe('Single sign-on')
    expect((await tenant.api.call(waysInApi.ofUser, ada)).link).toMatchObject({
      account: 'ada@provider.example',
      lastUsedAt: expect.any(String),
    })
  })

  it('knows a user by issuer and subject, never by e-mail', async () => {
    const { tenant, ada } = await withAda()
    provider.emails.set('mallory', ada.email).set('eve', 'ada@provider.example')
    const stranger = await signOn(tenant, 'stranger')
    expect(stranger).toMatchObject(NOT_LINKED)
    for (const account of ['mallory', 'eve', 'ADA'])
      expect((await signOn(tenant, account)).error).toBe(stranger.error)

    for (const at of [provider, other]) {
      expect(await signOn(await newSignOnTenant(tenant.server, at), 'ada')).toMatchObject(NOT_LINKED)
    }
  })

  it('is offered by domain, and only while it is on', async () => {
    const { tenant, domain } = await withAda()
    const session = await signOn(tenant, 'ada')
    expect((await nobody().call(signOnApi.offer, { domain: domain.toUpperCase() })).offer).toMatchObject({
      name: 'Work account',
      host: new URL(provider.issuer).host,
    })

    await save(tenant, { mode: 'off' })
    expect(await nobody().call(signOnApi.offer, { domain })).toEqual({ offer: null })
    expect(await nobody().refusal(signOnApi.begin, { domain })).toEqual(
      problemWith('domain', 'This domain has no single sign-on'),
    )
    expect([await statusOf(session), await statusOf(tenant)]).toEqual([401, 200])
    await save(tenant, { mode: 'optional' })
    expect((await signOn(tenant, 'ada')).status).toBe(200)
  })

  it('finishes once, in the browser that began it, and within ten minutes', async () => {
    const { server, domain } = await withAda()
    const [visitor, victim, copy] = [new Visitor(), new Visitor(), new Visitor()]
    const query = await visitor.setOut(server, domain, 'ada')
    copy.cookies.set('lintel_sign_on', visitor.cookies.get('lintel_sign_on'))

    expect(await victim.finish(server, query)).toEqual(LAPSED)
    const late = await victim.setOut(server, domain, 'ada')
    expect(await victim.finish(server, query)).toEqual(LAPSED)
    expect(await visitor.finish(server, query.replace('state=', 'state=x'))).toEqual(LAPSED)
    const twice = await Promise.all([visitor, copy].map((it) => it.finish(server, query)))
    expect(new Set(twice.map(({ status }) => status))).toEqual(new Set([200, 401]))

    clock.advance(10 * MINUTE_MS)
    expect(await victim.finish(server, late)).toEqual(LAPSED)
  })

  it.each([
    ['nonce', 'was not made for this sign-in'],
    ['code_challenge', 'invalid_grant'],
  ])('refuses a code that was issued for another %s', async (parameter, words) => {
    const { server, domain } = await withAda()
    const visitor = new Visitor()
    const url = new URL((await visitor.send(nobody(), signOnApi.begin, { domain })).url)
    url.searchParams.set(parameter, 'A'.repeat(43))
    expect(await visitor.finish(server, await visitor.visit(url.href, { account: 'ada' }))).toEqual(
      refused(409, words),
    )
  })

  it('refuses a token that the published keys did not sign', async () => {
    const { tenant } = await withAda()
    const [key] = (await (await fetch(`${provider.issuer}/jwks`)).json()).keys
    const { n } = generateKeyPairSync('rsa', { modulusLength: 2048 }).publicKey.export({ format: 'jwk' })
    provider.overrides.set('/jwks', { keys: [{ ...key, n }] })
    expect(await signOn(tenant, 'ada')).toMatchObject(refused(409, "did not pass OpenID Connect's checks"))
  })

  it('works with a provider that takes the secret only in a header, and says when someone cancels', async () => {
    provider.overrides.set(DISCOVERY_PATH, { token_endpoint_auth_methods_supported: undefined })
    const { server, domain } = await withAda()
    const visitor = new Visitor()
    const { url } = await visitor.send(nobody(), signOnApi.begin, { domain })
    expect(await visitor.finish(server, await visitor.visit(url, { account: '', cancel: 'yes' }))).toEqual(
      refused(409, 'cancelled'),
    )
  })

  it('returns only to a path on this site', async () => {
    const { server, domain } = await withAda()
    for (const next of ['https://evil.example', '//evil.example', '/\\evil.example', '/\t/evil.example']) {
      expect((await nobody().refusal(signOnApi.begin, { domain, next })).status).toBe(422)
    }
    const visitor = new Visitor()
    const next = '/installer/page/account?a=%20'
    const { url } = await visitor.send(nobody(), signOnApi.begin, { domain, next })
    expect(await visitor.finish(server, await visitor.visit(url, { account: 'ada' }))).toMatchObject({ next })
  })

  it('still asks for a second factor, and starts no session without it', async () => {
    const { ada, server, domain } = await withAda()
    await setUpPin(ada.api, '739184')
    const [visitor, copy] = [new Visitor(), new Visitor()]
    const give = (who, pin) => who.send(nobody(), signOnApi.secondStep, { pin })
    expect(await visitor.finish(server, await visitor.setOut(server, domain, 'ada'))).toEqual({
      status: 200,
      next: '/',
      pinRequired: { type: 'pin', sentTo: null },
    })

    expect(await give(copy, '739184')).toEqual(LAPSED)
    copy.cookies.set('lintel_sign_on', visitor.cookies.get('lintel_sign_on'))
    expect(await give(visitor, '000001')).toEqual(refused(401, 'PIN is not right'))
    expect(await give(visitor, '739184')).toHaveProperty('token')
    expect(await give(copy, '739184')).toEqual(LAPSED)
  })

  it('is held to two-factor rules, lock-outs and disabling, as a password is', async () => {
    const { tenant, ada } = await withAda()
    await setClient(tenant, { twoFactorRequired: true })
    expect((await whoIs(await signOn(tenant, 'ada'))).actionRequired).toBe('setup-2fa')
    await setClient(tenant, { twoFactorRequired: false, lockedOutForNonPayment: true })
    expect((await signOn(tenant, 'ada')).status).toBe(402)
    await setClient(tenant, { lockedOutForNonPayment: false })
    await tenant.api.call(userApi.update, { userId: ada.userId, isDisabled: true })
    expect(await signOn(tenant, 'ada')).toMatchObject(NOT_LINKED)
  })

  it('is finished by another instance, and never after a restore, which keeps links', async () => {
    const machine = await TimeMachine.start(SIGN_ON_SETTINGS)
    onTestFinished(() => machine.stop())
    const tenant = await newSignOnTenant(machine.server, provider)
    const { domain } = tenant
    await linkAccount(tenant, 'ada')
    const visitor = new Visitor()
    const query = await visitor.setOut(machine.server, domain, 'ada')
    const cookie = visitor.cookies.get('lintel_sign_on')
    await machine.backUp()
    expect(await visitor.finish(machine.server, query)).toHaveProperty('token')

    await machine.restore()
    visitor.cookies.set('lintel_sign_on', cookie)
    expect(await visitor.finish(machine.server, query)).toEqual(LAPSED)
    expect((await signOn({ server: machine.server, domain }, 'ada')).status).toBe(200)
  }, 120_000)
})

describe('linking', () => {
  it('needs the password, one that the user chose, and the session that began it', async () => {
    const tenant = await newSignOnTenant(running, provider)
    expect((await tenant.api.refusal(signOnApi.beginLink, { currentPassword: 'wrong' })).status).toBe(422)
    const forced = await tenant.addUser({ forceChangePassword: true })
    expect((await forced.api.refusal(signOnApi.beginLink, { currentPassword: PASSWORD })).status).toBe(403)

    const visitor = new Visitor()
    const { url } = await visitor.send(tenant.api, signOnApi.beginLink, { currentPassword: PASSWORD })
    expect(new URL(url).searchParams.get('prompt')).toBe('login')
    await tenant.api.call(authenticationApi.logout)
    expect(await visitor.finish(tenant.server, await visitor.visit(url, { account: 'ada' }))).toEqual(LAPSED)
    expect(await signOn(tenant, 'ada')).toMatchObject(NOT_LINKED)
  })

  it('gives an identity to one user only', async () => {
    const { tenant } = await withAda()
    expect(await linkAccount(tenant, 'ada')).toEqual(refused(409, 'already linked to another Lintel user'))
  })

  it('is undone by its owner, by an administrator, and by a password that an administrator sets', async () => {
    const { tenant, ada } = await withAda()
    const { userId } = ada
    for (const undo of [
      (own) => own.api.call(waysInApi.unlinkOwn),
      () => tenant.api.call(waysInApi.unlinkUser, { userId }),
      () => tenant.api.call(userApi.setPassword, { userId, password: PASSWORD }),
    ]) {
      const [own, elsewhere] = [await signOn(tenant, 'ada'), await signOn(tenant, 'ada')]
      expect(await statusOf(elsewhere)).toBe(200)
      await undo(own)
      expect(await statusOf(elsewhere)).toBe(401)
      expect(await signOn(tenant, 'ada')).toMatchObject(NOT_LINKED)
      await linkAccount({ api: await signInWith(tenant.server, ada.username, PASSWORD) }, 'ada')
    }
  })
})

describe('requiring it', () => {
  it('holds open sessions, and refuses a linked user’s password and passkey', async () => {
    const { tenant, ada, server } = await withAda()
    const device = new Authenticator(SIGN_ON_SETTINGS.LINTEL_PUBLIC_URL)
    await device.addTo(ada.api)
    const earlier = await signInWith(server, ada.username, PASSWORD)
    await save(tenant, { mode: 'required' })

    expect(await earlier.refusal(waysInApi.unlinkOwn)).toEqual(refused(403, 'You must use single sign-on'))
    expect(await byPassword(ada)).toEqual(refused(403, `enter ${tenant.domain}`))
    expect((await device.signIn(server.url)).status).toBe(403)
    const session = await signOn(tenant, 'ada')
    expect((await whoIs(session)).actionRequired).toBeNull()
    expect((await session.api.refusal(waysInApi.unlinkOwn)).status).toBe(403)
    expect(
      (await session.api.refusal(passkeyApi.beginAdding, { name: 'Phone', currentPassword: PASSWORD }))
        .status,
    ).toBe(403)
  })

  it('lets someone who accepts an invitation link, and do nothing else first', async () => {
    const { tenant, server } = await withAda()
    await save(tenant, { mode: 'required' })
    const { reference, email } = await invite(tenant)
    expect((await nobody().call(userInvitationApi.find, { reference })).signOnName).toBe('Work account')
    const { token } = await nobody().call(userInvitationApi.accept, {
      reference,
      username: email,
      password: PASSWORD,
    })
    const joiner = { api: new Api(server.url, token) }
    expect((await whoIs(joiner)).actionRequired).toBe('single-sign-on')
    await linkAccount(joiner, 'joiner')
    expect((await whoIs(joiner)).actionRequired).toBeNull()
  })

  it('cannot lock the client out', async () => {
    const tenant = await newSignOnTenant(running, provider)
    expect((await save(tenant, { mode: 'required' })).errors[0].message).toContain('link an account')
    const clerk = await tenant.addUser({ permissions: [] })
    await linkAccount(tenant, 'boss')
    await linkAccount(clerk, 'clerk')
    expect((await save(tenant, { mode: 'required' })).status).toBe(200)
    expect((await save(tenant, { mode: 'required', issuer: other.issuer })).status).toBe(422)

    expect((await byPassword(clerk)).status).toBe(403)
    const api = await signInWith(tenant.server, tenant.username, PASSWORD)
    expect((await whoIs({ api })).actionRequired).toBeNull()
    await setClient(tenant, { domain: null })
    expect((await byPassword(clerk)).status).toBe(200)
  })
})

describe('the settings', () => {
  it('are changed only by those who already hold every right: no lesser user, and no manager', async () => {
    const { tenant } = await withAda()
    const deputy = await tenant.addUser({ permissions: PERMISSIONS })
    const manager = await guestOf(tenant, 'managing')
    await switchTo(manager, tenant)
    for (const { api } of [deputy, manager]) {
      expect((await api.call(settingsApi.get)).can.edit).toBe(false)
      const denied = refused(403, "Only this client's own administrators")
      expect(await api.refusal(settingsApi.save, { ...tenant.settings, issuer: other.issuer })).toEqual(
        denied,
      )
      expect(await api.refusal(settingsApi.remove)).toEqual(denied)
    }
    expect((await deputy.api.refusal(waysInApi.unlinkUser, { userId: tenant.userId })).status).toBe(403)
  })

  it('lose every link, session and begun sign-in with a change of issuer, and never send it the old secret', async () => {
    const { tenant, server, domain } = await withAda()
    const session = await signOn(tenant, 'ada')
    const visitor = new Visitor()
    const query = await visitor.setOut(server, domain, 'ada')
    expect(await save(tenant, { issuer: other.issuer, clientSecret: '' })).toEqual(
      problemWith('clientSecret', 'Client secret is required'),
    )
    expect(await save(tenant, { issuer: other.issuer })).toMatchObject({ users: { linked: 0, unlinked: 2 } })

    expect(await statusOf(session)).toBe(401)
    expect(await visitor.finish(server, query)).toEqual(refused(409, 'have just changed'))
    expect(await signOn(tenant, 'ada')).toMatchObject(NOT_LINKED)
    expect((await save(tenant, { version: 1 })).status).toBe(409)
  })

  it('keep the secret sealed, and out of replies and the audit log', async () => {
    const { tenant } = await withAda()
    const reply = await save(tenant, {
      name: 'Renamed',
      clientSecret: '',
      issuer: provider.issuer + DISCOVERY_PATH,
    })
    expect((await signOn(tenant, 'ada')).status).toBe(200)
    const rows = await tenant.inDatabase(({ db }) => db.select().from(identityProvider))
    await tenant.api.call(settingsApi.remove)
    const { datums } = await tenant.api.call(auditApi.list, { entity: 'identity_provider' })

    expect(datums.map(({ action }) => action)).toEqual(['delete', 'update', 'create'])
    expect(JSON.stringify([reply, rows, datums])).not.toContain(tenant.settings.clientSecret)
    expect(JSON.stringify([reply, datums])).not.toContain(rows[0].clientSecret)
    expect(await tenant.api.call(settingsApi.get)).toMatchObject({ provider: null, users: { linked: 0 } })
  })

  it('have a check that says what is wrong', async () => {
    const tenant = await newSignOnTenant(running, provider)
    async function faults(changes, discovery = {}) {
      await save(tenant, changes)
      provider.overrides.set(DISCOVERY_PATH, discovery)
      return (await tenant.api.call(settingsApi.check))
        .filter(({ isGood }) => !isGood)
        .map(({ detail }) => detail)
    }
    expect(await faults({})).toEqual([])
    expect(await faults({ clientSecret: 'wrong' })).toEqual([
      'The provider refused the client ID or the client secret',
    ])
    expect(await faults({ issuer: `${provider.issuer}/realm` })).toEqual([
      'The provider answered with status 404',
    ])
    expect(await faults({}, { issuer: other.issuer })).toEqual([
      `The issuer must be exactly as the provider gives it: ${other.issuer}`,
    ])
    expect(await faults({}, { code_challenge_methods_supported: ['plain'] })).toEqual([
      'The provider does not offer PKCE with S256',
    ])
    expect(await faults({}, { jwks_uri: `${provider.issuer}/nothing` })).toEqual([
      'The provider publishes no signing keys',
    ])
    await setClient(tenant, { domain: null })
    expect(await faults({})).toEqual([expect.stringContaining('no e-mail domain')])
  })

  it('cannot lead the server to a private address, by the issuer or by its discovery document', async () => {
    const guarded = await newSignOnTenant(await sharedServer(), other)
    const heard = other.requests.length
    expect((await guarded.api.call(settingsApi.check))[0].detail).toBe('127.0.0.1 is not a public address')
    expect(other.requests).toHaveLength(heard)

    // Beginning calls none of these, so nothing would be sent even if the guard failed.
    const { domain } = await newSignOnTenant(running, provider)
    for (const key of ['authorization_endpoint', 'token_endpoint', 'jwks_uri']) {
      for (const address of ['https://127.0.0.2/', 'javascript://127.0.0.1/%0aalert(1)']) {
        provider.overrides.set(DISCOVERY_PATH, { [key]: address })
        expect(await nobody().refusal(signOnApi.begin, { domain })).toEqual(
          refused(409, `${key} cannot be used`),
        )
      }
    }
  })
})
