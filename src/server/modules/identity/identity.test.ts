import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { authenticationApi as auth, setupApi } from '#contracts/authentication.ts'
import { personApi } from '#contracts/people.ts'
import { systemApi } from '#contracts/system.ts'
import { issueSetupToken } from '#modules/setup/index.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import { Api, problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { signIn } from '#testing/lintel-process.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant, PASSWORD } from '#testing/tenant.ts'

let server, nobody

beforeAll(async () => {
  server = await startTestServer({
    LINTEL_SESSION_IDLE_MINUTES: '30',
    LINTEL_SESSION_MAX_MINUTES: '100',
    LINTEL_TRUSTED_PROXIES: '127.0.0.1',
  })
  nobody = new Api(server.url)
})
afterAll(() => server.stop())

const statusOf = async (api, endpoint = auth.user) => (await api.send(endpoint)).status

describe('set-up', () => {
  it('works once, with the latest link, and lands in a site owner', async () => {
    const first = { username: 'mary', password: PASSWORD, clientName: 'Mill Housing' }
    const replaced = await issueSetupToken(server.platform)
    const token = await issueSetupToken(server.platform)

    expect((await nobody.refusal(setupApi.complete, { ...first, token: replaced })).status).toBe(403)
    expect(await nobody.refusal(setupApi.complete, { ...first, token, password: 'PassWord1' })).toEqual(
      problemWith('password', 'Password is too common. Choose another'),
    )
    expect((await nobody.call(systemApi.status)).needsSetup).toBe(true)

    const mary = new Api(server.url, (await nobody.call(setupApi.complete, { ...first, token })).token)
    const user = await mary.call(auth.user)
    expect(user.browsingClient).toMatchObject({ name: 'Mill Housing', isEngineer: false })
    expect(user.permissions).toContain('KMSUSER_USER')
    expect((await nobody.refusal(setupApi.complete, { ...first, token, username: 'eve' })).status).toBe(403)
    expect(await issueSetupToken(server.platform)).toBeUndefined()
  })

  it('refuses stray whitespace in a username', async () => {
    for (const username of [' mary', 'mary ', 'mary  ann']) {
      expect(await nobody.refusal(setupApi.complete, { token: 'x', username, password: PASSWORD })).toEqual(
        problemWith(
          'username',
          'Cannot contain whitespaces before and after the username, and cannot contain more than one whitespace in between',
        ),
      )
    }
  })
})

describe('signing in', () => {
  it('answers alike for a wrong password and an unknown user', async () => {
    const { username } = await newTenant(server)
    const refused = { status: 401, error: 'Login failed, please contact support' }
    expect(await nobody.refusal(auth.requestToken, { username, password: 'wrong' })).toEqual(refused)
    expect(await nobody.refusal(auth.requestToken, { username: 'nobody', password: PASSWORD })).toEqual(
      refused,
    )
  })

  it("never makes another client's user staff, whatever their group says", async () => {
    const { api } = await newTenant(server)
    expect((await api.call(auth.user)).permissions).not.toContain('KMSUSER_USER')
  })

  it('gives a browser a cookie, which counts for a write only with the header and for its own client', async () => {
    const { username } = await newTenant(server)
    const website = { 'x-application': 'website' }
    const reply = await nobody.send(
      auth.requestToken,
      { username: username.toUpperCase(), password: PASSWORD },
      { headers: website },
    )
    const setCookie = reply.headers.get('set-cookie')
    const write = async (headers) =>
      (
        await nobody.send(
          personApi.create,
          { firstName: 'A', surname: 'B' },
          { headers: { cookie: setCookie.split(';')[0], ...headers } },
        )
      ).status

    expect(reply.body).toEqual({})
    expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/)
    expect(await write({})).toBe(403)
    expect(await write({ ...website, 'x-client-id': randomUUID() })).toBe(451)
    expect(await write(website)).toBe(201)
  })

  it('throttles a guesser without locking out the owner', async () => {
    const { username } = await newTenant(server)
    const from = async (address, password) =>
      (
        await nobody.send(
          auth.requestToken,
          { username, password },
          { headers: { 'x-forwarded-for': address } },
        )
      ).status

    const guesses = await Promise.all(Array.from({ length: 35 }, () => from('192.0.2.1', 'guess')))
    expect(guesses.filter((status) => status === 401)).toHaveLength(10)
    expect(await from('192.0.2.1', PASSWORD)).toBe(429)
    expect(await from('192.0.2.2', PASSWORD)).toBe(200)
    clock.advance(5 * MINUTE_MS)
    expect(await from('192.0.2.1', PASSWORD)).toBe(200)
  })
})

describe('a session', () => {
  it('ends on the server at logout', async () => {
    const { api } = await newTenant(server)
    await api.call(auth.logout)
    expect(await statusOf(api)).toBe(401)
  })

  it('ends when idle, however often its page updates itself', async () => {
    const { api } = await newTenant(server)
    clock.advance(20 * MINUTE_MS)
    expect(await statusOf(api, auth.refreshToken)).toBe(200)
    expect((await api.send(personApi.list, {}, { headers: { 'x-background': 'true' } })).status).toBe(200)
    clock.advance(20 * MINUTE_MS)
    expect(await statusOf(api, auth.refreshToken)).toBe(401)
  })

  it('ends at its absolute limit, however busy', async () => {
    const { api } = await newTenant(server)
    const statuses = []
    for (let step = 0; step < 4; step++) {
      clock.advance(26 * MINUTE_MS)
      statuses.push(await statusOf(api))
    }
    expect(statuses).toEqual([200, 200, 200, 401])
  })

  it('can do nothing else until a forced password change, which ends the others', async () => {
    const { api, username } = await (await newTenant(server)).addUser({ forceChangePassword: true })
    const elsewhere = await signIn(server.url, { username, password: PASSWORD })
    const password = 'a different long password'

    expect((await api.call(auth.user)).actionRequired).toBe('change-password')
    expect(await statusOf(api, personApi.list)).toBe(403)
    expect(await api.refusal(auth.changePassword, { currentPassword: 'wrong', password })).toEqual(
      problemWith('currentPassword', 'Current password is not right'),
    )
    await api.call(auth.changePassword, { currentPassword: PASSWORD, password })

    expect(await statusOf(api, personApi.list)).toBe(200)
    expect(await statusOf(elsewhere)).toBe(401)
    expect(await statusOf(await signIn(server.url, { username, password }))).toBe(200)
  })

  it("remembers the user's theme and side menu", async () => {
    const { api } = await newTenant(server)
    await api.call(auth.setTheme, { theme: 3 })
    await api.call(auth.setSideNavState, { expanded: false })

    expect(await api.call(auth.getTheme)).toEqual({ theme: 3 })
    expect((await api.call(auth.currentUser)).sideMenuExpanded).toBe(false)
    expect((await api.refusal(auth.setTheme, { theme: 4 })).status).toBe(422)
  })
})
