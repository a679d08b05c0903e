import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { areaApi } from '#contracts/areas.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { eventApi } from '#contracts/events.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { doorApi } from '#contracts/hardware.ts'
import { personApi } from '#contracts/people.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { client } from '#schema/clients.ts'
import { Api } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, addEntrance, isInStep, reasonAt } from '#testing/doors.ts'
import { addPerson, addSite } from '#testing/records.ts'
import { appointInstaller, switchTo } from '#testing/relationships.ts'
import { newStaff, newTenant, PASSWORD } from '#testing/tenant.ts'

function requestToken({ api, username }) {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' } }
  return fetch(`${api.url}/api/authentication/request-token`, {
    ...init,
    body: JSON.stringify({ username, password: PASSWORD }),
  })
}

const signIn = async (user) => new Api(user.api.url, (await (await requestToken(user)).json()).token)
const browsing = async (api) => (await api.call(authenticationApi.user)).workingClientId

describe('switching client', () => {
  it('moves one session, and is where the next one starts', async () => {
    const [staff, owner] = [await newStaff(), await newTenant()]
    const otherBrowser = await signIn(staff)
    await switchTo(staff, owner)

    expect(await browsing(staff.api)).toBe(owner.clientId)
    expect(await browsing(otherBrowser)).toBe(staff.clientId)
    expect(await browsing(await signIn(staff))).toBe(owner.clientId)
  })

  it("shows a visit, and the visitor's firm, in the client's own audit log", async () => {
    const [staff, owner] = [await newStaff(), await newTenant()]
    await switchTo(staff, owner)
    await addPerson(staff.api)
    const [{ name }] = await staff.api.call(authenticationApi.switchableClients)
    const entries = await owner.inDatabase(({ db }) =>
      db
        .select()
        .from(auditEntry)
        .where(eq(auditEntry.userId, staff.userId))
        .orderBy(auditEntry.auditEntryId),
    )
    expect(entries.map((it) => [it.action, it.actorName])).toEqual([
      ['visit', `Test User (${name})`],
      ['create', `Test User (${name})`],
    ])
  })

  it('is refused, as for a client that does not exist, without a relationship or for someone else', async () => {
    const [owner, stranger] = [await newTenant(), await newTenant()]
    const colleague = await owner.addUser()
    for (const input of [
      { userId: owner.userId, clientId: stranger.clientId },
      { userId: owner.userId, clientId: randomUUID() },
      { userId: colleague.userId, clientId: owner.clientId },
    ]) {
      expect((await owner.api.refusal(authenticationApi.setBrowsingClient, input)).status).toBe(404)
    }
    expect(
      await owner.api.call(authenticationApi.switchableClientsOfUser, { userId: owner.userId }),
    ).toMatchObject([{ clientId: owner.clientId }])
  })

  it('asks a visitor for two-factor sign-in where the client requires it, and lets them leave', async () => {
    const owner = await newTenant()
    const installer = await appointInstaller(owner, { siteIds: [(await addSite(owner.api)).areaId] })
    await owner.inDatabase(({ db }) => db.update(client).set({ twoFactorRequired: true }))

    expect(await installer.api.refusal(doorApi.list)).toEqual({
      status: 403,
      error: 'You must set up two-factor sign-in before you go on',
    })
    await switchTo(installer, installer)
    expect((await installer.api.call(doorApi.list)).datums).toEqual([])
  })
})

describe("another client's record", () => {
  it('is a 451 only if switching would show it', async () => {
    const owner = await newTenant()
    const { site, door } = await addEntrance(owner.api)
    const { eventId } = await owner.api.call(fleetApi.simulateRead, {
      doorId: door.doorId,
      keycode: 'DEADBEEF',
    })
    const hiddenSite = await addSite(owner.api, 'Not theirs')
    const resident = await addPerson(owner.api, { siteId: site.areaId })
    const installer = await appointInstaller(owner, { siteIds: [site.areaId] })
    await switchTo(installer, installer)

    expect(await installer.api.refusal(doorApi.get, { doorId: door.doorId })).toEqual({
      status: 451,
      clientId: owner.clientId,
      error: `This belongs to ${installer.engineer.clientName}, which is not the client that you are browsing`,
    })
    expect((await installer.api.refusal(eventApi.get, { eventId })).status).toBe(451)
    expect((await installer.api.refusal(areaApi.get, { areaId: hiddenSite.areaId })).status).toBe(404)
    expect((await installer.api.refusal(personApi.get, { personId: resident.personId })).status).toBe(404)
    expect((await (await newTenant()).api.refusal(doorApi.get, { doorId: door.doorId })).status).toBe(404)
  })
})

describe.each([
  ['for non-payment', { lockedOutForNonPayment: true }],
  ['at the end of its trial', { trialEndsAt: '2027-01-08T00:00:00Z' }],
])('a client that is locked out %s', (_, values) => {
  it('keeps its doors, and an administrator can still block a fob', async () => {
    clock.set('2027-01-08T00:00:00Z')
    const owner = await newTenant()
    const clerk = await owner.addUser({ roleName: 'Office staff' })
    const { site, controller, door } = await addEntrance(owner.api)
    const [kept, stolen] = [await addActiveFob(owner.api, site), await addActiveFob(owner.api, site)]
    const staff = await newStaff()
    await switchTo(staff, owner)
    await owner.inDatabase(({ db }) => db.update(client).set(values))

    expect((await clerk.api.refusal(authenticationApi.refreshToken)).status).toBe(402)
    expect((await requestToken(clerk)).status).toBe(402)

    const api = await signIn(owner)
    const { fobId } = stolen
    expect((await api.refusal(doorApi.update, { doorId: door.doorId, name: 'Renamed' })).status).toBe(402)
    expect((await api.refusal(fobApi.create, { keycode: '0C0C0C0C' })).status).toBe(402)
    expect((await api.refusal(fobApi.update, { fobId, reference: 'Renamed' })).status).toBe(402)
    expect((await api.call(fobApi.get, { fobId })).can).toMatchObject({ edit: false, block: true })
    await api.call(fobApi.update, { fobId, status: 'stolen' })
    expect((await api.refusal(fobApi.update, { fobId, status: 'live' })).status).toBe(402)

    await expect.poll(() => isInStep(staff.api, controller)).toBe(true)
    expect(await reasonAt(staff.api, door, { keycode: kept.keycode })).toBe('granted')
    expect(await reasonAt(staff.api, door, { keycode: stolen.keycode })).toBe('stolen')
  })
})
