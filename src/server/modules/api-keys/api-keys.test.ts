import { once } from 'node:events'
import { eq } from 'drizzle-orm'
import { describe, expect, it, onTestFinished } from 'vitest'
import { apiKeyApi } from '#contracts/api-keys.ts'
import { areaApi } from '#contracts/areas.ts'
import { auditApi } from '#contracts/audit.ts'
import { clientApi } from '#contracts/clients.ts'
import { HUB_RIGHTS_CHANGED } from '#contracts/core/hub.ts'
import { eventsStored } from '#contracts/events.ts'
import { invitationApi } from '#contracts/invitations.ts'
import { KEY_PERMISSIONS } from '#contracts/key-access.ts'
import { fobTypeApi } from '#contracts/look-ups.ts'
import { personApi } from '#contracts/people.ts'
import { PERMISSIONS } from '#contracts/permissions.ts'
import { relationshipApi } from '#contracts/relationships.ts'
import { userApi } from '#contracts/users.ts'
import { DAY_MS, MINUTE_MS } from '#platform/clock.ts'
import { apiKey } from '#schema/api-keys.ts'
import { role } from '#schema/identity.ts'
import { createManifests } from '#server/manifests.ts'
import { Api, problemWith } from '#testing/api.ts'
import { addKey } from '#testing/api-keys.ts'
import { clock } from '#testing/clock.ts'
import { HubListener } from '#testing/hub-listener.ts'
import { addController, addDoor, addPerson, addSite } from '#testing/records.ts'
import { guestOf, switchTo } from '#testing/relationships.ts'
import { TimeMachine } from '#testing/restore.ts'
import { enterClient, newStaff, newTenant } from '#testing/tenant.ts'
import { findingsOf, transferSite } from '#testing/transfer.ts'

const MAKES_KEYS = ['APIKEY_READ', 'APIKEY_ADD', 'APIKEY_EDIT', 'APIKEY_DELETE']
const statusOf = async ({ api }, endpoint = personApi.list, input = {}) =>
  (await api.send(endpoint, input)).status
const siteNames = async ({ api }) => (await api.call(areaApi.list)).datums.map(({ name }) => name)
const setRights = (tenant, { username }, permissions) =>
  tenant.inDatabase(({ db }) => db.update(role).set({ permissions }).where(eq(role.name, username)))

describe('an API key', () => {
  it('is shown once, kept as a hash, does only what it was given, and is named in the audit log', async () => {
    const owner = await newTenant()
    const key = await addKey(owner, ['PERSON_READ', 'PERSON_ADD', 'FOB_READ'], { name: 'Housing' })
    expect(key.secret).toMatch(/^lintel_key_[\w-]{43}$/)
    const { personId } = await addPerson(key.api)
    expect(await statusOf(key, personApi.remove, { personId })).toBe(403)
    expect(await statusOf(key, fobTypeApi.list)).toBe(200)

    const log = await owner.api.call(auditApi.list)
    expect(log.datums[0]).toMatchObject({
      recordId: personId,
      actorName: 'Housing (API key)',
      userId: key.apiKeyId,
    })
    const kept = [
      log,
      await owner.api.call(apiKeyApi.list),
      await owner.inDatabase(({ db }) => db.select().from(apiKey)),
    ]
    expect(JSON.stringify(kept)).not.toContain(key.secret.slice(11, -4))
  })

  it('notes its last use once a minute, and ends with its last day', async () => {
    clock.set('2027-06-30T22:57:00Z')
    const owner = await newTenant()
    const key = await addKey(owner, ['PERSON_READ'], { validTo: '2027-06-30' })
    const read = () => owner.api.call(apiKeyApi.get, key)
    expect(key.lastUsedAt).toBeNull()
    await statusOf(key)
    const { lastUsedAt } = await read()
    clock.advance(MINUTE_MS / 60)
    await statusOf(key)
    expect(await read()).toMatchObject({ lastUsedAt, version: key.version })
    clock.advance(MINUTE_MS)
    expect(await statusOf(key)).toBe(200)
    expect((await read()).lastUsedAt > lastUsedAt).toBe(true)

    clock.set('2027-06-30T23:00:00Z')
    expect(await statusOf(key)).toBe(401)
    expect(await read()).toMatchObject({ state: 'expired' })
    expect(
      await owner.api.refusal(apiKeyApi.create, { name: 'Late', permissions: [], validTo: '2027-06-30' }),
    ).toEqual(problemWith('validTo', 'Valid to has already passed'))
  })

  it('has a limit of its own, which its replies count down', async () => {
    const owner = await newTenant()
    const [key, other] = [
      await addKey(owner, ['PERSON_READ'], { requestsPerMinute: 3 }),
      await addKey(owner, ['PERSON_READ']),
    ]
    const limitOf = async ({ api }, endpoint, input) => {
      const { status, headers } = await api.send(endpoint, input)
      return [status, headers.get('x-ratelimit-limit'), headers.get('x-ratelimit-remaining')]
    }
    expect(await limitOf(key, personApi.list)).toEqual([200, '3', '2'])
    expect(await limitOf(key, areaApi.list)).toEqual([403, '3', '1'])
    expect(await limitOf(key, personApi.validateName, { name: 'A' })).toEqual([200, '3', '0'])
    const { status, headers } = await key.api.send(personApi.list)
    expect(status).toBe(429)
    expect(Number(headers.get('retry-after'))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60)

    expect(await limitOf(other, personApi.list)).toEqual([200, '600', '599'])
    expect(await limitOf(other, personApi.validateName, { name: 'A' })).toEqual([200, '120', '119'])
  })

  it('keeps to its sites, and is left with none when they are transferred', async () => {
    const owner = await newTenant()
    const [mill] = [await addSite(owner.api, 'Mill'), await addSite(owner.api, 'Quay')]
    const key = await addKey(owner, ['AREA_READ'], { name: 'Mill only', siteIds: [mill.areaId] })
    expect(await siteNames(key)).toEqual(['Mill'])

    const plan = await transferSite(mill, await newTenant())
    expect(findingsOf(plan)['API keys that are limited to the site']).toEqual(['Mill only'])
    expect(await statusOf(key, areaApi.list)).toBe(401)
    expect(await owner.api.call(apiKeyApi.get, key)).toMatchObject({ sites: [], state: 'stopped' })
  })

  it('needs a new secret after a restore, so that a revoked one does not come back', {
    timeout: 120_000,
  }, async () => {
    const machine = await TimeMachine.start()
    onTestFinished(() => machine.stop())
    const owner = await newTenant(machine.server)
    const { secret, apiKeyId } = await addKey(owner, ['PERSON_READ'])
    await machine.backUp()
    await machine.restore()

    const withSecret = (token) => ({ api: new Api(machine.server.url, token) })
    expect(await statusOf(withSecret(secret))).toBe(401)
    const { api } = await enterClient(machine.server, owner.clientId)
    expect((await api.call(apiKeyApi.get, { apiKeyId })).obstacle).toMatch(/restored from a backup/)
    expect(await statusOf(withSecret((await api.call(apiKeyApi.replaceSecret, { apiKeyId })).secret))).toBe(
      200,
    )
  })
})

describe('a key never outranks its owner', () => {
  it('when it is made, edited or given a new secret', async () => {
    const tenant = await newTenant()
    const clerk = await tenant.addUser({ permissions: [...MAKES_KEYS, 'PERSON_READ'] })
    const lacking = problemWith('permissions', 'You do not have the right to see fobs, so your key cannot')
    expect(await clerk.api.refusal(apiKeyApi.create, { name: 'A', permissions: ['FOB_READ'] })).toEqual(
      lacking,
    )

    const { apiKeyId } = await addKey(clerk, ['PERSON_READ'])
    const wider = { apiKeyId, permissions: ['PERSON_READ', 'FOB_READ'] }
    expect(await clerk.api.refusal(apiKeyApi.update, wider)).toEqual(lacking)
    expect(await tenant.api.refusal(apiKeyApi.update, wider)).toEqual(
      problemWith('permissions', 'Its owner, Test User, does not have the right to see fobs'),
    )
    const theirs = { apiKeyId: (await addKey(tenant, ['FOB_READ'])).apiKeyId }
    expect(await clerk.api.refusal(apiKeyApi.update, { ...theirs, validTo: null })).toEqual(lacking)
    expect(await clerk.api.refusal(apiKeyApi.replaceSecret, theirs)).toEqual(lacking)
  })

  it('when they are demoted, or limited to some sites', async () => {
    const tenant = await newTenant()
    const [mill, quay] = [await addSite(tenant.api, 'Mill'), await addSite(tenant.api, 'Quay')]
    const clerk = await tenant.addUser({ permissions: [...MAKES_KEYS, 'PERSON_READ', 'AREA_READ'] })
    const key = await addKey(clerk, ['PERSON_READ', 'AREA_READ'])
    const atMill = await addKey(clerk, ['AREA_READ'], { siteIds: [mill.areaId] })
    const atQuay = await addKey(clerk, ['AREA_READ'], { siteIds: [quay.areaId] })
    await setRights(tenant, clerk, ['AREA_READ'])
    expect(await statusOf(key)).toBe(403)

    await tenant.api.call(userApi.update, { userId: clerk.userId, siteIds: [mill.areaId] })
    expect(await siteNames(key)).toEqual(['Mill'])
    expect(await statusOf(atQuay, areaApi.list)).toBe(401)
    expect(await tenant.api.call(apiKeyApi.get, key)).toMatchObject({
      dormantPermissions: ['PERSON_READ'],
      isOwnerLimited: true,
    })
    expect(await tenant.api.refusal(apiKeyApi.update, { apiKeyId: atMill.apiKeyId, siteIds: null })).toEqual(
      problemWith('siteIds', 'Its owner, Test User, does not have all these sites'),
    )
  })

  it.each([
    ['it is revoked', ({ tenant, apiKeyId }) => tenant.api.call(apiKeyApi.revoke, { apiKeyId })],
    [
      'its secret is replaced',
      ({ tenant, apiKeyId }) => tenant.api.call(apiKeyApi.replaceSecret, { apiKeyId }),
    ],
    [
      'they are disabled',
      ({ tenant, userId }) => tenant.api.call(userApi.update, { userId, isDisabled: true }),
    ],
    ['they are deleted', ({ tenant, userId }) => tenant.api.call(userApi.remove, { userId })],
  ])('and stops at once, on its hub too, when %s', async (_, end) => {
    const tenant = await newTenant()
    const clerk = await tenant.addUser()
    const key = await addKey(clerk, ['PERSON_READ', 'EVENT_READ'])
    const closed = once(await HubListener.subscribe(key.api, eventsStored), 'closed')
    await end({ tenant, apiKeyId: key.apiKeyId, userId: clerk.userId })
    expect(await statusOf(key)).toBe(401)
    expect(await closed).toEqual([HUB_RIGHTS_CHANGED])
  })

  it("and a manager's ends with the relationship, for good", async () => {
    const tenant = await newTenant()
    const manager = await guestOf(tenant, 'managing')
    const { name: clientName } = await manager.api.call(clientApi.own)
    await switchTo(manager, tenant)
    const key = await addKey(manager, ['PERSON_READ', 'EVENT_READ'])
    const closed = once(await HubListener.subscribe(key.api, eventsStored), 'closed')
    expect(await statusOf(key)).toBe(200)

    await tenant.api.call(relationshipApi.end, { relationshipId: manager.relationshipId })
    expect(await closed).toEqual([HUB_RIGHTS_CHANGED])
    await tenant.api.call(relationshipApi.create, { kind: 'managing', clientName, groupIds: [] })
    expect(await statusOf(key)).toBe(401)
  })

  it("and its invitations stand on its own right, and not on its owner's", async () => {
    const owner = await newTenant()
    const site = await addSite(owner.api)
    const { doorId } = await addDoor(owner.api, site, await addController(owner.api, site))
    const key = await addKey(owner, ['DOORUNLOCKINVITATION_ADD', 'DOOR_UNLOCK'], { name: 'Visitors' })
    const validTo = new Date(clock.now().getTime() + 2 * DAY_MS).toISOString().slice(0, 10)
    const { doorUnlockInvitationId } = await key.api.call(invitationApi.create, {
      name: 'Plumber',
      doorIds: [doorId],
      validTo,
    })
    const stateOf = async () => (await owner.api.call(invitationApi.get, { doorUnlockInvitationId })).state
    expect(await stateOf()).toBe('active')

    const { apiKeyId } = key
    await owner.api.call(apiKeyApi.update, { apiKeyId, permissions: [] })
    expect(await stateOf()).toBe('stopped')
    await owner.api.call(apiKeyApi.update, { apiKeyId, permissions: key.permissions })
    expect(await stateOf()).toBe('active')
    await owner.api.call(apiKeyApi.revoke, { apiKeyId })
    expect(await stateOf()).toBe('stopped')
  })
})

describe('the widest key', () => {
  it('has no right over users, keys, webhooks, schedules, other clients or the provider, whoever makes it', async () => {
    const staff = await newStaff()
    const barred =
      /^(USER|ROLE|APIKEY|WEBHOOK|SCHEDULED|ALERT|CLIENT|RELATIONSHIP|SHOP|PRIVACY|KMS|SYSTEM|FEATURE)/
    for (const permission of PERMISSIONS.filter((it) => barred.test(it))) {
      const { errors } = await staff.api.refusal(apiKeyApi.create, {
        name: 'Wide',
        permissions: [permission],
      })
      expect(errors?.[0].message, permission).toMatch(/^An API key cannot have/)
    }
    await switchTo(staff, await newTenant())
    expect(await statusOf(staff, apiKeyApi.create, { name: 'Way back in', permissions: [] })).toBe(403)
  })

  it("cannot touch its owner's account, or reach a client that its owner can", async () => {
    const customer = await newTenant()
    const { personId } = await addPerson(customer.api)
    const manager = await guestOf(customer, 'managing')
    const key = await addKey(manager, KEY_PERMISSIONS)
    expect(await statusOf(manager, personApi.get, { personId })).toBe(451)
    expect(await statusOf(key, personApi.get, { personId })).toBe(404)
    const theirs = { clientId: customer.clientId, recordId: customer.clientId }
    expect(await statusOf(manager, auditApi.listOfClient, theirs)).toBe(200)
    expect(await statusOf(key, auditApi.listOfClient, theirs)).toBe(404)

    const ownAffairs = createManifests()
      .flatMap(({ handlers = [] }) => handlers.map(({ endpoint }) => endpoint))
      .filter(
        ({ path, access }) =>
          access !== 'public' &&
          path !== auditApi.listOfClient.path &&
          /^\/(account|user|authentication|favourite|client)\b/.test(path),
      )
    expect(ownAffairs.length).toBeGreaterThan(30)
    for (const endpoint of ownAffairs) expect(await statusOf(key, endpoint), endpoint.path).toBe(403)
  })
})
