import { expect, it } from 'vitest'
import { auditApi } from '#contracts/audit.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { userApi } from '#contracts/users.ts'
import { passkeyApi, waysInApi } from '#contracts/ways-in.ts'
import { resetAsOperator } from '#modules/account/index.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import { Api, problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { messagesTo } from '#testing/outbox.ts'
import { Authenticator } from '#testing/passkeys.ts'
import { setUpPin } from '#testing/second-factors.ts'
import { newTenant, PASSWORD } from '#testing/tenant.ts'
import { signInWith, statusOf } from '#testing/users.ts'
import { relyingPartyAt } from './relying-party.ts'

const NOT_ACCEPTED = { status: 401, error: expect.stringContaining('That passkey was not accepted') }

const beginAdding = (api, currentPassword = PASSWORD) =>
  api.call(passkeyApi.beginAdding, { name: 'Phone', currentPassword })

/** Ada is no administrator, and has a passkey. */
async function withAda() {
  const tenant = await newTenant()
  const { url } = tenant.server
  const { origin } = await tenant.api.call(passkeyApi.site)
  const ada = await tenant.addUser({ permissions: ['USER_READ', 'USER_EDIT'] })
  const device = new Authenticator(origin)
  return { tenant, url, origin, ada, device, passkey: await device.addTo(ada.api), nobody: new Api(url) }
}

it.each([
  ['https://doors.example.org', { id: 'doors.example.org', origin: 'https://doors.example.org' }],
  ['http://127.0.0.1:3000', { id: 'localhost', origin: 'http://localhost:3000' }],
  ['http://[::1]:3000', { id: 'localhost', origin: 'http://localhost:3000' }],
  ['https://192.0.2.7', undefined],
  ['https://[2001:db8::1]', undefined],
])('takes the relying party from the public URL %s', (url, party) => {
  expect(relyingPartyAt(url)).toEqual(party)
})

it('signs in with no username and no PIN, and is listed, audited and mailed', async () => {
  const { tenant, url, ada, device, passkey } = await withAda()
  expect((await messagesTo(tenant.server, ada.email))[0].paragraphs[1]).toContain('the passkey “Laptop”')
  await setUpPin(ada.api, '739184')
  const { api } = await device.signIn(url)
  expect((await api.call(authenticationApi.user)).userId).toBe(ada.userId)

  await api.call(passkeyApi.rename, { passkeyId: passkey.passkeyId, name: 'Old laptop' })
  expect((await api.call(waysInApi.own)).passkeys).toEqual([
    { ...passkey, name: 'Old laptop', worksHere: true, lastUsedAt: expect.any(String) },
  ])
  const { datums } = await tenant.api.call(auditApi.list, { recordId: ada.userId })
  expect(datums.map(({ action, changes }) => `${action}: ${changes[0]?.after}`)).toEqual(
    expect.arrayContaining(['add-passkey: Laptop', 'sign-in: A passkey', 'rename-passkey: Old laptop']),
  )
})

it('is added only with the password, once, in the session that gave it', async () => {
  const { tenant, origin, ada, device } = await withAda()
  expect(await ada.api.refusal(passkeyApi.beginAdding, { name: 'Phone', currentPassword: 'wrong' })).toEqual(
    problemWith('currentPassword', 'Current password is not right'),
  )

  const options = await beginAdding(ada.api)
  expect(options).toMatchObject({
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    excludeCredentials: [{ id: device.id }],
  })
  const otherSession = await signInWith(tenant.server, ada.username, PASSWORD)
  const statuses = []
  for (const api of [otherSession, ada.api, ada.api]) {
    statuses.push((await api.send(passkeyApi.add, new Authenticator(origin).create(options))).status)
  }
  expect(statuses).toEqual([409, 201, 409])
  expect(await tenant.api.refusal(passkeyApi.add, device.create(await beginAdding(tenant.api)))).toEqual({
    status: 409,
    error: 'That passkey has already been added',
  })
})

it('is not added without user verification, from another site, or with a certificate', async () => {
  const { origin, ada } = await withAda()
  for (const quirks of [
    { isUnverified: true },
    { origin: 'https://evil.example' },
    { relyingParty: 'evil.example' },
  ]) {
    const answer = new Authenticator(origin).create(await beginAdding(ada.api), quirks)
    expect((await ada.api.send(passkeyApi.add, answer)).status).toBe(400)
  }
  for (const format of ['packed', 'android-key']) {
    const attestation = { format, statement: [['x5c', [Buffer.alloc(8)]]] }
    const answer = new Authenticator(origin).create(await beginAdding(ada.api), { attestation })
    expect((await ada.api.refusal(passkeyApi.add, answer)).error).toContain('certificate')
  }
  expect((await ada.api.call(waysInApi.own)).passkeys).toHaveLength(1)
})

it('refuses an answer that is unverified, for another site or user, from a copy, or forged', async () => {
  const { tenant, url, origin, device, nobody } = await withAda()
  for (const quirks of [
    { isUnverified: true },
    { origin: 'https://evil.example' },
    { relyingParty: 'evil.example' },
    { userHandle: Buffer.from(tenant.userId).toString('base64url') },
    { counter: 1 },
  ]) {
    expect(await device.signIn(url, quirks)).toMatchObject(NOT_ACCEPTED)
  }
  const options = await nobody.call(passkeyApi.beginSignIn)
  const { id, response } = device.get(options)
  const { signature } = new Authenticator(origin).get(options).response
  expect(await nobody.refusal(passkeyApi.signIn, { id, response: { ...response, signature } })).toEqual(
    NOT_ACCEPTED,
  )
  expect(
    await nobody.refusal(passkeyApi.signIn, { id, response: { ...response, clientDataJSON: 'x' } }),
  ).toEqual(NOT_ACCEPTED)
  expect((await device.signIn(url)).status).toBe(200)
})

it('takes each challenge once, for ten minutes, and only for what it was given for', async () => {
  const { ada, device, nobody } = await withAda()
  const answer = async (options) => (await nobody.send(passkeyApi.signIn, device.get(options))).status
  const [options, late] = [
    await nobody.call(passkeyApi.beginSignIn),
    await nobody.call(passkeyApi.beginSignIn),
  ]
  expect([await answer(options), await answer(options)]).toEqual([200, 401])
  expect([await answer({ challenge: 'made-up' }), await answer(await beginAdding(ada.api))]).toEqual([
    401, 401,
  ])
  clock.advance(10 * MINUTE_MS)
  expect(await answer(late)).toBe(401)
})

it('ends the other sessions that it began when its owner removes it, and nobody else can', async () => {
  const { tenant, url, ada, device, passkey } = await withAda()
  const { passkeyId } = passkey
  const [own, lost] = [await device.signIn(url), await device.signIn(url)]
  expect((await tenant.api.refusal(passkeyApi.remove, { passkeyId })).status).toBe(404)
  expect((await ada.api.refusal(waysInApi.removePasskeysOfUser, { userId: tenant.userId })).status).toBe(403)

  await own.api.call(passkeyApi.remove, { passkeyId })
  expect([await statusOf(own), await statusOf(ada), await statusOf(lost)]).toEqual([200, 200, 401])
  expect(await device.signIn(url)).toMatchObject(NOT_ACCEPTED)
})

it.each([
  [
    'an administrator removes it',
    ({ api }, { userId }) => api.call(waysInApi.removePasskeysOfUser, { userId }),
  ],
  [
    'an administrator sets a password',
    ({ api }, { userId }) => api.call(userApi.setPassword, { userId, password: PASSWORD }),
  ],
  [
    'the operator resets the password',
    ({ server: { platform } }, { username }) =>
      resetAsOperator(platform.transactions, platform.manifests, { username, clearTwoFactor: false }),
  ],
  ['the user is disabled', ({ api }, { userId }) => api.call(userApi.update, { userId, isDisabled: true })],
  ['the user is deleted', ({ api }, { userId }) => api.call(userApi.remove, { userId })],
])('stops working, with its sessions, when %s', async (_, act) => {
  const { tenant, url, ada, device } = await withAda()
  const session = await device.signIn(url)
  expect(await statusOf(session)).toBe(200)
  await act(tenant, ada)
  expect(await statusOf(session)).toBe(401)
  expect(await device.signIn(url)).toMatchObject(NOT_ACCEPTED)
})
