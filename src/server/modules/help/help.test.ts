import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { passwordResetApi } from '#contracts/account.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { helpApi } from '#contracts/help.ts'
import { issueCode } from '#modules/identity/index.ts'
import { userCode } from '#schema/identity.ts'
import { Api } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'

it('gives no address and makes no ticket without an outside site', async () => {
  const { api, inDatabase } = await newTenant()
  expect(await api.call(helpApi.open, { pageName: 'events' })).toEqual({ url: null })
  expect(await inDatabase(({ db }) => db.$count(userCode))).toBe(0)
})

describe('an outside help site', () => {
  let server, site
  beforeAll(async () => {
    server = await startTestServer({ LINTEL_HELP_URL: 'https://help.example.org/lintel/?lang=en' })
    site = new Api(server.url)
  })
  afterAll(() => server.stop())

  async function ticketFor({ api }) {
    const { url } = await api.call(helpApi.open, { pageName: 'events' })
    return new URL(url).searchParams.get('ticket')
  }
  const redeem = async (ticket) => (await site.send(helpApi.redeemTicket, { ticket })).status

  it('is sent the page and a ticket, which is stored only as a hash', async () => {
    const { api, inDatabase } = await newTenant(server)
    const { url } = await api.call(helpApi.open, { pageName: 'getting-started' })
    expect(url).toMatch(/^https:\/\/help\.example\.org\/lintel\/getting-started\?lang=en&ticket=[\w-]{43}$/)
    expect(url).not.toContain(api.token)
    const stored = await inDatabase(({ db }) => db.select().from(userCode))
    expect(stored).toHaveLength(1)
    expect(JSON.stringify(stored)).not.toContain(url.slice(-43))
  })

  it('can redeem a ticket once, even when it asks twice at the same moment', async () => {
    const ticket = await ticketFor(await newTenant(server))
    expect(new Set(await Promise.all([redeem(ticket), redeem(ticket)]))).toEqual(new Set([204, 404]))
  })

  it('has 60 seconds to do so', async () => {
    const [early, late] = [await ticketFor(await newTenant(server)), await ticketFor(await newTenant(server))]
    clock.advance(50_000)
    expect(await redeem(early)).toBe(204)
    clock.advance(10_001)
    expect(await redeem(late)).toBe(404)
  })

  it('can neither sign in nor reset a password with one', async () => {
    const ticket = await ticketFor(await newTenant(server))
    expect((await new Api(server.url, ticket).send(authenticationApi.user)).status).toBe(401)
    const password = 'a ticket is not a key'
    const reset = await site.send(passwordResetApi.reset, { code: ticket, password, confirmation: password })
    expect(JSON.stringify(reset.body)).toContain('Password reset code not found')
    expect(await redeem(ticket)).toBe(204)
  })

  it('cannot redeem a session token or a reset code', async () => {
    const { api, userId, inDatabase } = await newTenant(server)
    const { code } = await inDatabase((work) =>
      issueCode(work, { userId, purpose: 'password-reset', lastsMs: 60_000 }),
    )
    expect([await redeem(api.token), await redeem(code)]).toEqual([404, 404])
  })

  it('is open to a locked-out administrator, and to a user who has something to do first', async () => {
    const tenant = await newTenant(server)
    const users = [
      await newTenant(server, { lockedOutForNonPayment: true }),
      await newTenant(server, { twoFactorRequired: true }),
      await tenant.addUser({ forceChangePassword: true }),
    ]
    for (const user of users) {
      const { lockOut, actionRequired } = await user.api.call(authenticationApi.user)
      expect(lockOut ?? actionRequired).not.toBeNull()
      expect(await redeem(await ticketFor(user))).toBe(204)
    }
  })

  it('is never asked for a path that is not a page name', async () => {
    const { api } = await newTenant(server)
    for (const pageName of ['../admin', 'a/b', 'a?b', '']) {
      expect((await api.send(helpApi.open, { pageName })).status, pageName).toBe(422)
    }
  })
})
