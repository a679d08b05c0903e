import { eq } from 'drizzle-orm'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { accountApi, passwordResetApi } from '#contracts/account.ts'
import { authenticationApi as auth } from '#contracts/authentication.ts'
import { hashPassword } from '#modules/identity/index.ts'
import { HOUR_MS, MINUTE_MS } from '#platform/clock.ts'
import { user } from '#schema/identity.ts'
import { Api, problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { signIn } from '#testing/lintel-process.ts'
import { deliverMessages } from '#testing/outbox.ts'
import { setUpPin } from '#testing/second-factors.ts'
import { startTestServer } from '#testing/server.ts'
import { linkIn, startMailServer } from '#testing/smtp.ts'
import { newTenant, PASSWORD } from '#testing/tenant.ts'

const NEW = 'three ravens cross the weir'
const WEAK = 'sunshine42!'
const NOT_FOUND = problemWith('code', 'Password reset code not found')
const TOO_WEAK = problemWith(
  'password',
  'Password must be at least strong. Make it longer, or less predictable',
)

let smtp, server, nobody
let lastHost = 0

beforeAll(async () => {
  smtp = await startMailServer()
  server = await startTestServer({ ...smtp.settings, LINTEL_TRUSTED_PROXIES: '127.0.0.1' })
  nobody = new Api(server.url)
})
afterAll(async () => {
  await server.stop()
  await smtp.stop()
})

async function forget({ username, email }, from = `192.0.2.${++lastHost}`) {
  const headers = { 'x-forwarded-for': from }
  const { status, body } = await nobody.send(passwordResetApi.request, { username, email }, { headers })
  await server.jobs.runQueued()
  return { status, body }
}

const codeSentTo = async (email) => new URL(linkIn(await smtp.nextTo(email, /^Reset/))).hash.slice(1)

async function codeFor(who) {
  await forget(who)
  return codeSentTo(who.email)
}

const reset = (code, password = NEW, confirmation = password) =>
  nobody.refusal(passwordResetApi.reset, { code, password, confirmation })
const disable = ({ userId }) =>
  server.platform.transactions.acrossClients('test', ({ db }) =>
    db.update(user).set({ isDisabled: true }).where(eq(user.userId, userId)),
  )

describe('a forgotten password', () => {
  it('is reset once from a mailed link, which ends every session', async () => {
    const who = await newTenant(server)
    await forget({ username: who.username.toUpperCase(), email: who.email.toUpperCase() })
    const link = linkIn(await smtp.nextTo(who.email))
    expect(link).toMatch(new RegExp(`^${server.url}/reset-password#[\\w-]{43}$`))
    const code = new URL(link).hash.slice(1)
    expect((await nobody.call(passwordResetApi.check, { code })).username).toBe(who.username)

    expect(await Promise.all([reset(code), reset(code)])).toEqual(
      expect.arrayContaining([{ status: 204 }, NOT_FOUND]),
    )
    expect((await who.api.send(auth.user)).status).toBe(401)
    expect(
      (await nobody.send(auth.requestToken, { username: who.username, password: PASSWORD })).status,
    ).toBe(401)
    expect((await signIn(server.url, { username: who.username, password: NEW })).token).toBeDefined()
    await server.jobs.runQueued()
    expect((await smtp.nextTo(who.email)).subject).toBe('Your Lintel password has changed')
  })

  it('gets the same answer for no account, a wrong address, a disabled user and an invited one, and no mail', async () => {
    const tenant = await newTenant(server)
    const [disabled, invited] = [await tenant.addUser(), await tenant.addUser({ passwordHash: null })]
    await disable(disabled)
    const before = smtp.received.length
    const strangers = [
      { ...tenant, username: 'nobody' },
      { ...tenant, email: disabled.email },
      disabled,
      invited,
    ]
    for (const who of strangers) expect(await forget(who)).toEqual({ status: 204 })
    expect(smtp.received).toHaveLength(before)
    expect(await forget(tenant)).toEqual({ status: 204 })
  })

  it('is throttled alike for an account and for none, and by address', async () => {
    for (const who of [await newTenant(server), { username: 'ghost', email: 'ghost@example.org' }]) {
      const statuses = []
      for (let count = 0; count < 4; count += 1) statuses.push((await forget(who)).status)
      expect(statuses).toEqual([204, 204, 204, 429])
    }
    const from = (count) => forget({ username: `ghost ${count}`, email: 'ghost@example.org' }, '198.51.100.1')
    for (let count = 0; count < 10; count += 1) await from(count)
    expect((await from(10)).status).toBe(429)
  })

  it('keeps its code through bad input', async () => {
    const code = await codeFor(await newTenant(server, { requiredPasswordStrength: 'strong' }))
    expect((await nobody.call(passwordResetApi.check, { code })).requiredPasswordStrength).toBe('strong')
    expect(await reset('made-up')).toEqual(NOT_FOUND)
    expect(await reset(code, NEW, `${NEW}.`)).toEqual(problemWith('confirmation', 'Passwords must match'))
    expect(await reset(code, 'Password1')).toEqual(
      problemWith('password', 'Password is too common. Choose another'),
    )
    expect(await reset(code, WEAK)).toEqual(TOO_WEAK)
    expect(await reset(code)).toEqual({ status: 204 })
  })

  it.each([
    ['four hours', () => clock.advance(4 * HOUR_MS)],
    ['a newer one', forget],
    ['being disabled', disable],
    [
      'a change of password',
      ({ api }) => api.call(auth.changePassword, { currentPassword: PASSWORD, password: NEW }),
    ],
    [
      'a change of address',
      ({ api, email }) => api.call(accountApi.update, { currentPassword: PASSWORD, email: `x${email}` }),
    ],
  ])('has a code that dies with %s', async (_, spoil) => {
    const who = await newTenant(server)
    const code = await codeFor(who)
    await spoil(who)
    expect(await reset(code)).toEqual(NOT_FOUND)
  })

  it('still leaves the second factor to be given', async () => {
    const who = await newTenant(server)
    await setUpPin(who.api, '730194')
    await reset(await codeFor(who))
    expect(await nobody.call(auth.requestToken, { username: who.username, password: NEW })).toEqual({
      pinRequired: { type: 'pin', sentTo: null },
    })
  })

  it('gets its link when the mail server comes back', async () => {
    const who = await newTenant(server)
    await smtp.stop()
    expect(await forget(who)).toEqual({ status: 204 })
    await smtp.start()
    clock.advance(3 * HOUR_MS)
    await deliverMessages(server)
    expect(await reset(await codeSentTo(who.email))).toEqual({ status: 204 })
  })
})

describe("a client's required strength", () => {
  it('forces a change of a weaker password at sign-in, and holds the new one to it', async () => {
    const tenant = await newTenant(server, { requiredPasswordStrength: 'strong' })
    const { username } = await tenant.addUser({ passwordHash: await hashPassword(WEAK) })
    const api = await signIn(server.url, { username, password: WEAK })
    expect((await api.call(auth.user)).actionRequired).toBe('change-password')

    expect(await api.refusal(auth.changePassword, { currentPassword: WEAK, password: `${WEAK}1` })).toEqual(
      TOO_WEAK,
    )
    await api.call(auth.changePassword, { currentPassword: WEAK, password: NEW })
    expect(
      (await (await signIn(server.url, { username, password: NEW })).call(auth.user)).actionRequired,
    ).toBeNull()
  })
})

describe("changing one's password", () => {
  it('checks a confirmation, and tells the user', async () => {
    const { api, email } = await newTenant(server)
    const change = { currentPassword: PASSWORD, password: NEW }
    expect(await api.refusal(auth.changePassword, { ...change, confirmation: 'other' })).toEqual(
      problemWith('confirmation', 'Passwords must match'),
    )
    await api.call(auth.changePassword, change)
    await server.jobs.runQueued()
    expect((await smtp.nextTo(email)).subject).toBe('Your Lintel password has changed')
  })

  it('gives someone at an unattended desk ten guesses, wherever they try them', async () => {
    const { api } = await newTenant(server)
    for (let count = 0; count < 10; count += 1)
      await api.send(accountApi.update, { email: null, currentPassword: 'guess' })
    const change = { currentPassword: PASSWORD, password: NEW }
    expect((await api.refusal(auth.changePassword, change)).status).toBe(429)
    clock.advance(15 * MINUTE_MS)
    expect((await api.refusal(auth.changePassword, change)).status).toBe(204)
  })
})
