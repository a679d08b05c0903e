import { eq } from 'drizzle-orm'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { accountApi, twoFactorApi } from '#contracts/account.ts'
import { authenticationApi as auth } from '#contracts/authentication.ts'
import { outboxApi } from '#contracts/messages.ts'
import { personApi } from '#contracts/people.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { hashToken } from '#platform/secrets.ts'
import { client } from '#schema/clients.ts'
import { user, userCode } from '#schema/identity.ts'
import { Api, problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { signIn } from '#testing/lintel-process.ts'
import { deliverMessages } from '#testing/outbox.ts'
import { appCode, STEP_MS, setUpApp, setUpPin } from '#testing/second-factors.ts'
import { startTestServer } from '#testing/server.ts'
import { startMailServer } from '#testing/smtp.ts'
import { newStaff, newTenant, PASSWORD } from '#testing/tenant.ts'
import { startFakeTwilio } from '#testing/twilio.ts'

let smtp, twilio, server, nobody
let lastNumber = 447_700_900_300

beforeAll(async () => {
  smtp = await startMailServer()
  twilio = await startFakeTwilio()
  server = await startTestServer({ ...smtp.settings, ...twilio.settings })
  nobody = new Api(server.url)
})
afterAll(async () => {
  await server.stop()
  await Promise.all([smtp.stop(), twilio.stop()])
})

const currentPassword = PASSWORD
const attempt = ({ username }, pin, password = PASSWORD) =>
  nobody.refusal(auth.requestToken, { username, password, pin })
const statusOf = async (who, pin) => (await attempt(who, pin)).status
const SIGNED_IN = { status: 200, token: expect.any(String) }
const otherThan = (pin) => (pin === '000000' ? '000001' : '000000')

async function mailTo(address, subject) {
  await server.jobs.runQueued()
  return smtp.nextTo(address, subject)
}

async function pinSentTo(to) {
  await server.jobs.runQueued()
  const text = to.includes('@') ? (await smtp.nextTo(to, /one-time PIN/)).text : twilio.to(to).at(-1).Body
  return /^\d{6}/.exec(text)[0]
}

async function userWith(type) {
  const smsNumber = `+${++lastNumber}`
  const tenant = await newTenant(server)
  const who = await tenant.addUser({ smsNumber })
  const to = type === 'email' ? who.email : smsNumber
  const { ticket } = await who.api.call(twoFactorApi.begin, { type, currentPassword })
  await who.api.call(twoFactorApi.confirm, { ticket, pin: await pinSentTo(to) })
  return { ...tenant, ...who, to }
}

describe('a PIN that the user knows', () => {
  it('is asked for only after the right password, and both are needed', async () => {
    const who = await newTenant(server)
    await setUpPin(who.api, '730194')

    const failed = { status: 401, error: 'Login failed, please contact support' }
    expect(await attempt(who, undefined, 'wrong')).toEqual(failed)
    expect(await attempt(who, '730194', 'wrong')).toEqual(failed)
    expect(await attempt(who, '')).toEqual({ status: 200, pinRequired: { type: 'pin', sentTo: null } })
    expect(await attempt(who, '730195')).toEqual({ status: 401, error: 'PIN is not right' })
    expect(await attempt(who, '730194')).toEqual(SIGNED_IN)
  })

  it('gives a browser no cookie until then', async () => {
    const { api, username } = await newTenant(server)
    await setUpPin(api, '730194')
    const headers = { 'x-application': 'website' }
    const reply = await nobody.send(auth.requestToken, { username, password: PASSWORD }, { headers })
    expect(reply.headers.get('set-cookie')).toBeNull()
  })

  it.each([
    ['1234', 'PIN must be 6 to 12 digits'],
    ['123456', 'PIN is too easy to guess. Choose another'],
    ['777777', 'PIN is too easy to guess. Choose another'],
    [undefined, 'PIN is required'],
  ])('cannot be %s', async (pin, message) => {
    const { api } = await newTenant(server)
    expect(await api.refusal(twoFactorApi.begin, { type: 'pin', pin, currentPassword })).toEqual(
      problemWith('pin', message),
    )
  })

  it('cannot be guessed at, even all at once, and its owner is warned', async () => {
    const who = await newTenant(server)
    await setUpPin(who.api, '730194')
    const statuses = []
    for (let round = 0; round < 3; round += 1) {
      statuses.push(...(await Promise.all([1, 2, 3, 4, 5].map(() => statusOf(who, '000001')))))
    }
    expect(statuses.filter((status) => status === 401)).toHaveLength(10)
    expect(await statusOf(who, '730194')).toBe(429)
    expect((await mailTo(who.email, /trying to sign in/)).text).toContain('many wrong PINs')

    clock.advance(15 * MINUTE_MS)
    expect(await attempt(who, '730194')).toEqual(SIGNED_IN)
  })
})

describe.each(['email', 'sms'])('a one-time PIN by %s', (type) => {
  it('is sent after the right password, and works once', async () => {
    const who = await userWith(type)
    const sentTo = type === 'email' ? 'u•••@example.org' : `the number ending ${who.to.slice(-3)}`
    expect(await attempt(who)).toEqual({ status: 200, pinRequired: { type, sentTo } })

    const pin = await pinSentTo(who.to)
    const stored = await who.inDatabase(({ db }) => db.select().from(userCode))
    expect(stored.map((row) => row.codeHash)).toEqual([expect.not.stringContaining(hashToken(pin))])
    expect((await Promise.all([statusOf(who, pin), statusOf(who, pin)])).toSorted((a, b) => a - b)).toEqual([
      200, 401,
    ])
  })

  it('lasts ten minutes, and is replaced by the next', async () => {
    const who = await userWith(type)
    await attempt(who)
    const first = await pinSentTo(who.to)
    await attempt(who)
    const second = await pinSentTo(who.to)
    expect(await statusOf(who, first === second ? otherThan(first) : first)).toBe(401)
    clock.advance(10 * MINUTE_MS)
    expect(await statusOf(who, second)).toBe(401)
  })

  it('is dead after five wrong tries', async () => {
    const who = await userWith(type)
    await attempt(who)
    const pin = await pinSentTo(who.to)
    for (let tries = 0; tries < 5; tries += 1) await attempt(who, otherThan(pin))
    expect(await statusOf(who, pin)).toBe(401)

    await attempt(who)
    expect(await attempt(who, await pinSentTo(who.to))).toEqual(SIGNED_IN)
  })

  it('comes late, and still works, if the service was down for a minute', async () => {
    const who = await userWith(type)
    const service = type === 'email' ? smtp : twilio
    await service.stop()
    await attempt(who)
    await server.jobs.runQueued()
    await service.start()
    clock.advance(MINUTE_MS)
    await deliverMessages(server)
    expect(await attempt(who, await pinSentTo(who.to))).toEqual(SIGNED_IN)
  })

  it('moves to a new address only once that is proved', async () => {
    const who = await userWith(type)
    const [key, to] = type === 'email' ? ['email', `new-${who.email}`] : ['smsNumber', `+${++lastNumber}`]
    expect(await who.api.refusal(accountApi.update, { [key]: to, currentPassword })).toMatchObject({
      errors: [{ property: key }],
    })

    const unproved = await who.api.call(twoFactorApi.begin, { type, [key]: to, currentPassword })
    const pinOfNew = await pinSentTo(to)
    expect(await statusOf(who, pinOfNew)).toBe(401)
    await who.api.call(twoFactorApi.begin, { type, currentPassword })
    const withPinOfOld = { ticket: unproved.ticket, pin: await pinSentTo(who.to) }
    expect((await who.api.refusal(twoFactorApi.confirm, withPinOfOld)).status).toBe(422)

    const { ticket } = await who.api.call(twoFactorApi.begin, { type, [key]: to, currentPassword })
    await who.api.call(twoFactorApi.confirm, { ticket, pin: await pinSentTo(to) })
    expect((await who.api.call(accountApi.get))[key]).toBe(to)
  })
})

describe('one-time PINs', () => {
  it('cannot be sent without end', async () => {
    const who = await userWith('sms')
    const statuses = []
    for (let count = 0; count < 6; count += 1) statuses.push(await statusOf(who))
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429])
  })

  it('go to no disabled user', async () => {
    const who = await (await newTenant(server)).addUser({ twoFactorType: 'email' })
    await server.platform.transactions.acrossClients('test', ({ db }) =>
      db.update(user).set({ isDisabled: true }).where(eq(user.userId, who.userId)),
    )
    expect(await attempt(who)).toEqual({ status: 401, error: 'Login failed, please contact support' })
    expect((await (await newStaff(server)).api.call(outboxApi.list, { query: who.email })).totalCount).toBe(0)
  })

  it('cannot be set up for a country that texts do not reach, or with no service', async () => {
    const abroad = { type: 'sms', smsNumber: '+1 202 555 0123', currentPassword }
    expect(await (await newTenant(server)).api.refusal(twoFactorApi.begin, abroad)).toEqual(
      problemWith('smsNumber', 'Texts can be sent only to numbers that start with +44'),
    )
    expect(
      await (await newTenant()).api.refusal(twoFactorApi.begin, { type: 'email', currentPassword }),
    ).toEqual(problemWith('type', 'Mail is off, so PINs cannot be sent by e-mail'))
  })
})

describe('an authenticator app', () => {
  it('gives codes that work once, within a step of now', async () => {
    const who = await newTenant(server)
    clock.advance(STEP_MS - (clock.now().getTime() % STEP_MS))
    const { key } = await setUpApp(who.api)
    expect(await attempt(who)).toEqual({ status: 200, pinRequired: { type: 'app', sentTo: null } })
    expect(await statusOf(who, appCode(key))).toBe(401)
    expect(await statusOf(who, appCode(key, 3))).toBe(401)
    expect(await statusOf(who, '１２３４５６')).toBe(401)

    const next = appCode(key, 1).replace(/^.../, '$& ')
    expect((await Promise.all([statusOf(who, next), statusOf(who, next)])).toSorted((a, b) => a - b)).toEqual(
      [200, 401],
    )
  })

  it('has recovery codes that work once, and can be replaced', async () => {
    const who = await newTenant(server)
    const [first, second] = (await setUpApp(who.api)).recoveryCodes
    expect(await attempt(who, first.toUpperCase().replaceAll('-', ' '))).toEqual(SIGNED_IN)
    expect(await statusOf(who, first)).toBe(401)
    expect((await who.api.call(accountApi.get)).recoveryCodesLeft).toBe(9)
    expect((await mailTo(who.email, /recovery code was used/)).text).toContain('Codes left: 9')

    const { recoveryCodes } = await who.api.call(twoFactorApi.renewRecoveryCodes, { currentPassword })
    expect(await statusOf(who, second)).toBe(401)
    expect(await attempt(who, recoveryCodes[0])).toEqual(SIGNED_IN)
  })

  it("takes no other user's recovery code, and keeps its secrets out of the tables", async () => {
    const [who, other] = [await newTenant(server), await newTenant(server)]
    const { key, recoveryCodes } = await setUpApp(who.api)
    await setUpApp(other.api)
    expect(await statusOf(other, recoveryCodes[0])).toBe(401)

    for (const table of [user, userCode, auditEntry]) {
      const stored = JSON.stringify(await who.inDatabase(({ db }) => db.select().from(table)))
      for (const secret of [key, recoveryCodes[0]]) expect(stored).not.toContain(secret)
    }
  })

  it('is not let past a lock-out, which uses up no code', async () => {
    const tenant = await newTenant(server)
    const who = await tenant.addUser({ permissions: ['FOB_READ'] })
    const [code] = (await setUpApp(who.api)).recoveryCodes
    const lockOut = (lockedOutForNonPayment) =>
      server.platform.transactions.acrossClients('test', ({ db }) =>
        db.update(client).set({ lockedOutForNonPayment }).where(eq(client.clientId, tenant.clientId)),
      )

    await lockOut(true)
    expect((await attempt(who, code, 'wrong')).status).toBe(401)
    expect(await attempt(who, code)).toMatchObject({
      status: 402,
      error: expect.stringContaining('non-payment'),
    })
    await lockOut(false)
    expect(await attempt(who, code)).toEqual(SIGNED_IN)
  })
})

describe('setting one up', () => {
  it.each([twoFactorApi.begin, twoFactorApi.remove, twoFactorApi.renewRecoveryCodes])(
    'needs the password at $path',
    async (endpoint) => {
      const { api } = await newTenant(server)
      const input = { currentPassword: 'wrong', ...(endpoint === twoFactorApi.begin && { type: 'app' }) }
      expect(await api.refusal(endpoint, input)).toEqual(
        problemWith('currentPassword', 'Current password is not right'),
      )
    },
  )

  it('changes nothing until it is proved, then ends other sessions and tells the user', async () => {
    const who = await newTenant(server)
    const { ticket, app } = await who.api.call(twoFactorApi.begin, { type: 'app', currentPassword })
    expect(app.uri).toContain(`otpauth://totp/Lintel:${who.username}?issuer=Lintel&secret=${app.key}`)
    expect((await who.api.refusal(twoFactorApi.confirm, { ticket, pin: appCode(app.key, 5) })).status).toBe(
      422,
    )
    const elsewhere = await signIn(server.url, { username: who.username, password: PASSWORD })
    const proof = { ticket, pin: appCode(app.key) }
    expect((await elsewhere.refusal(twoFactorApi.confirm, proof)).status).toBe(409)

    await who.api.call(twoFactorApi.confirm, proof)
    expect((await elsewhere.send(auth.user)).status).toBe(401)
    expect((await mailTo(who.email, /two-factor/)).text).toContain('your authenticator app')
    expect((await who.api.refusal(twoFactorApi.confirm, proof)).status).toBe(409)
  })

  it('refuses a PIN typed differently, a made-up ticket and a stale one', async () => {
    const { api } = await newTenant(server)
    const { ticket } = await api.call(twoFactorApi.begin, { type: 'pin', pin: '730194', currentPassword })
    expect(await api.refusal(twoFactorApi.confirm, { ticket, pin: '730149' })).toEqual(
      problemWith('pin', 'PINs must match'),
    )
    expect((await api.refusal(twoFactorApi.confirm, { ticket: 'made up', pin: '730194' })).status).toBe(409)
    clock.advance(31 * MINUTE_MS)
    expect((await api.refusal(twoFactorApi.confirm, { ticket, pin: '730194' })).status).toBe(409)
  })

  it('replaces the old one with its recovery codes, and can be turned off', async () => {
    const who = await newTenant(server)
    const { recoveryCodes } = await setUpApp(who.api)
    await setUpPin(who.api, '730194')
    expect(await statusOf(who, recoveryCodes[0])).toBe(401)

    await who.api.call(twoFactorApi.remove, { currentPassword })
    expect(await attempt(who)).toEqual(SIGNED_IN)
    await server.jobs.runQueued()
    expect(smtp.to(who.email).at(-1).text).toContain('your password alone')
  })

  it('comes before all else where the client requires it, and cannot then be turned off', async () => {
    const { api } = await newTenant(server, { twoFactorRequired: true })
    expect((await api.call(auth.user)).actionRequired).toBe('setup-2fa')
    expect((await api.send(personApi.list)).status).toBe(403)

    await setUpApp(api)
    expect((await api.send(personApi.list)).status).toBe(200)
    expect((await api.refusal(twoFactorApi.remove, { currentPassword })).status).toBe(409)
  })
})
