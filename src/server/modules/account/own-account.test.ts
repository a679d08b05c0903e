import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { accountApi } from '#contracts/account.ts'
import { authenticationApi as auth } from '#contracts/authentication.ts'
import { DAY_MS } from '#platform/clock.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { Api, problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addSite } from '#testing/records.ts'
import { setUpApp } from '#testing/second-factors.ts'
import { newStaff, newTenant, PASSWORD } from '#testing/tenant.ts'

const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:133.0) Gecko/20100101 Firefox/133.0'

async function signInAgain({ api, username }, userAgent = FIREFOX) {
  const headers = { 'user-agent': userAgent }
  const { body } = await new Api(api.url).send(
    auth.requestToken,
    { username, password: PASSWORD },
    { headers },
  )
  return new Api(api.url, body.token)
}
const statusOf = async (api) => (await api.send(auth.user)).status

describe("one's details", () => {
  it('are edited without a password, and not from a stale page', async () => {
    const { api, email } = await newTenant()
    const { version } = await api.call(accountApi.get)
    const names = { firstName: 'Siân', surname: 'Pugh', displayName: 'Siân P' }
    expect(await api.call(accountApi.update, { ...names, email, version })).toMatchObject(names)
    expect((await api.call(auth.user)).displayName).toBe('Siân P')
    expect((await api.refusal(accountApi.update, { surname: 'Jones', version })).status).toBe(409)
    expect(await api.refusal(accountApi.update, { displayName: '' })).toEqual(
      problemWith('displayName', 'Display name is required'),
    )
    expect((await api.refusal(accountApi.update, { twoFactorType: 'none' })).status).toBe(422)
  })

  it('need the password for a new address or number, and both addresses are told', async () => {
    const { api, email, server } = await newTenant()
    const required = problemWith('currentPassword', 'Current password is required')
    expect(await api.refusal(accountApi.update, { email: `new-${email}` })).toEqual(required)
    expect(await api.refusal(accountApi.update, { smsNumber: '07700 900123' })).toEqual(required)

    const change = { email: `new-${email}`, smsNumber: '07700 900123', currentPassword: PASSWORD }
    expect(await api.call(accountApi.update, change)).toMatchObject({ smsNumber: '+447700900123' })
    for (const address of [email, change.email]) {
      expect((await messagesTo(server, address)).at(-1).subject).toBe(
        'Your Lintel e-mail address has changed',
      )
    }
  })

  it("cannot take another user's address", async () => {
    const [{ api }, { email }] = [await newTenant(), await newTenant()]
    expect(await api.refusal(accountApi.update, { email, currentPassword: PASSWORD })).toEqual(
      problemWith('email', 'E-mail is already used by another user'),
    )
  })

  it('show a site-limited user their limits, and are theirs to edit', async () => {
    const tenant = await newTenant()
    const site = await addSite(tenant.api)
    const { api } = await tenant.addUser({ siteIds: [site.areaId], roleName: 'Office staff' })
    await setUpApp(api)
    expect(await api.call(accountApi.update, { firstName: 'Al' })).toMatchObject({
      firstName: 'Al',
      groups: ['Office staff'],
      sites: [site.name],
      twoFactorType: 'app',
    })
  })

  it('stay in their own client, and its audit log, while they browse another', async () => {
    const [staff, other] = [await newStaff(), await newTenant()]
    const { api, userId } = staff
    await api.call(auth.setBrowsingClient, { userId, clientId: other.clientId })
    await setUpApp(api)
    expect(await api.call(accountApi.update, { surname: 'Okoro' })).toMatchObject({
      surname: 'Okoro',
      client: { clientId: staff.clientId },
    })
    expect(await api.call(accountApi.sessions)).toHaveLength(1)

    const updatesIn = async ({ inDatabase }) => {
      const entries = await inDatabase(({ db }) =>
        db.select().from(auditEntry).where(eq(auditEntry.recordId, userId)),
      )
      return entries.filter(({ action }) => action === 'update').length
    }
    expect([await updatesIn(staff), await updatesIn(other)]).toEqual([2, 0])
  })
})

describe("one's sessions", () => {
  it('are listed with this one first, and without those that have run out', async () => {
    const who = await newTenant()
    await signInAgain(who, 'curl/8.5.0')
    expect(await (await signInAgain(who)).call(accountApi.sessions)).toMatchObject([
      { browser: 'Firefox on Windows', address: '127.0.0.1', isCurrent: true },
      { browser: 'curl/8.5.0', isCurrent: false },
      { browser: 'Unknown', isCurrent: false },
    ])
    clock.advance(101 * 365 * DAY_MS)
    const later = await signInAgain(who)
    expect(await later.call(accountApi.sessions)).toHaveLength(1)
  })

  it("can be ended one at a time or all at once, and never a colleague's", async () => {
    const who = await newTenant()
    const colleague = await who.addUser()
    const [second, third] = [await signInAgain(who), await signInAgain(who)]
    const [{ sessionId }] = await second.call(accountApi.sessions)

    expect((await colleague.api.refusal(accountApi.endSession, { sessionId })).status).toBe(404)
    await who.api.call(accountApi.endSession, { sessionId })
    expect([await statusOf(second), await statusOf(third)]).toEqual([401, 200])
    await who.api.call(accountApi.endOtherSessions)
    expect([await statusOf(third), await statusOf(who.api), await statusOf(colleague.api)]).toEqual([
      401, 200, 200,
    ])
  })
})
