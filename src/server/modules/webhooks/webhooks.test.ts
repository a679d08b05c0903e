import { randomUUID } from 'node:crypto'
import { sql } from 'drizzle-orm'
import { Webhook as Verifier } from 'standardwebhooks'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { alarmApi } from '#contracts/alarms.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import { areaApi } from '#contracts/areas.ts'
import { auditApi } from '#contracts/audit.ts'
import { eventApi } from '#contracts/events.ts'
import { fobApi } from '#contracts/fobs.ts'
import { personApi } from '#contracts/people.ts'
import { dataSubjectApi } from '#contracts/privacy.ts'
import { relationshipApi } from '#contracts/relationships.ts'
import { roleApi } from '#contracts/roles.ts'
import { userApi } from '#contracts/users.ts'
import { webhookApi } from '#contracts/webhooks.ts'
import { backlogCommitted, recordEvents } from '#modules/events/index.ts'
import { DAY_MS, HOUR_MS } from '#platform/clock.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, addEntrance, reasonAt } from '#testing/doors.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addController, addDoor, addFob, addPerson, addSite } from '#testing/records.ts'
import { guestOf, switchTo } from '#testing/relationships.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'
import { startReceivers } from '#testing/webhook-receiver.ts'
import { addWebhook, passTime } from '#testing/webhooks.ts'
import { MOST_IN_BATCH } from './claim.ts'
import { pruneWebhooks } from './prune.ts'

let server
let receivers
/** The only names that resolve. Each leads to loopback, where only 127.0.0.1 is allowed. */
const names = new Map()

beforeAll(async () => {
  receivers = await startReceivers()
  server = await startTestServer(receivers.settings, async (host) => {
    if (!names.has(host)) throw Object.assign(new Error(host), { code: 'ENOTFOUND' })
    return names.get(host).map((address) => ({ address, family: 4 }))
  })
})
afterAll(async () => {
  await server.stop()
  await receivers.stop()
})

const hook = ({ api }, types, fields = {}) => addWebhook(api, receivers.add(), types, fields)
const typesAt = ({ receiver }) => receiver.received.map((it) => it.message.type).toSorted()
const idsAt = ({ receiver }) => new Set(receiver.received.map((it) => it.headers['webhook-id']))
const verify = (secret, { body, headers }) => new Verifier(secret).verify(body, headers)
const stateOf = async ({ api }, { webhookId }) => (await api.call(webhookApi.get, { webhookId })).state
const statusesOf = async ({ log }) => (await log()).map((it) => it.status)
const triesOf = async ({ log }) => (await log())[0]?.attempts.length ?? 0

/** A door whose events are stored with no agent. */
async function addReportingDoor({ api, inDatabase }, name = 'Mill Estate') {
  const site = await addSite(api, name)
  const { doorId, controllerId } = await addDoor(api, site, await addController(api, site))
  const report = (type, count = 1, more = {}) => {
    const event = { type, doorId, controllerId, at: clock.now().toISOString(), ...more }
    return inDatabase((work) =>
      recordEvents(
        work,
        Array.from({ length: count }, () => event),
      ),
    )
  }
  return { site, doorId, report }
}

/** Lets each retry come in turn, until there have been this many tries. */
async function failUntil(tenant, webhook, tries) {
  for (let seen = 0; seen < tries; ) {
    await expect.poll(() => triesOf(webhook)).toBeGreaterThan(seen)
    const [{ attempts, nextAttemptAt }] = await webhook.log()
    seen = attempts.length
    if (seen < tries) passTime(tenant, Math.max(Date.parse(nextAttemptAt) - clock.now().getTime(), 0))
  }
}

describe('what is sent', () => {
  test('a read and a change verify with the standardwebhooks package, and hold no PIN', async () => {
    const tenant = await newTenant(server)
    const { api } = tenant
    const { site, door } = await addEntrance(api)
    const webhook = await hook(tenant, ['event.access_granted', 'fob.created', 'fob.updated'])
    const { personId } = await addPerson(api, { firstName: 'Łucja' })
    const { fobId, keycode, name } = await addActiveFob(api, site, { personId, pin: '73915802' })
    await api.call(fobApi.revealPin, { fobId })
    await expect.poll(() => reasonAt(api, door, { keycode, pin: '73915802' })).toBe('granted')

    await expect.poll(() => typesAt(webhook)).toEqual(['event.access_granted', 'fob.created', 'fob.updated'])
    const messages = webhook.receiver.received.map((it) => verify(webhook.secret, it))
    const [event] = (await api.call(eventApi.list, { granted: true })).datums
    expect(event.personName).toBe('Łucja Good')
    expect(messages).toContainEqual({ type: 'event.access_granted', timestamp: event.dateTime, data: event })
    expect(messages.find((it) => it.type === 'fob.updated').data).toEqual({
      fobId,
      name,
      externalId: null,
      siteId: null,
      action: 'activate',
    })
    expect(JSON.stringify(messages)).not.toContain('73915802')
    const another = await hook(tenant, ['fob.created'])
    expect(() => verify(another.secret, webhook.receiver.received[0])).toThrow('No matching signature found')
  })

  test('an alarm is told of when raised, by itself or by a trigger, and when acknowledged', async () => {
    const tenant = await newTenant(server)
    const { api } = tenant
    const { report } = await addReportingDoor(tenant)
    const webhook = await hook(tenant, ['alarm.raised', 'alarm.acknowledged'])
    await api.call(alertTriggerApi.create, {
      name: 'Night exit',
      eventTypes: ['exit-button'],
      alarmPriority: 20,
    })
    await report('door-forced')
    await report('exit-button')

    const dataOf = (type) =>
      webhook.receiver.received.flatMap(({ message }) => (message.type === type ? message.data : []))
    await expect
      .poll(() =>
        dataOf('alarm.raised')
          .map((it) => String(it.event.eventType))
          .toSorted(),
      )
      .toEqual(['door-forced', 'exit-button'])
    const { eventAlarmId, cause } = dataOf('alarm.raised').find((it) => it.event.eventType === 'exit-button')
    expect(cause).toContain('Night exit')
    await api.call(alarmApi.acknowledge, { eventAlarmId, note: 'The cleaner' })
    await expect
      .poll(() => dataOf('alarm.acknowledged'))
      .toMatchObject([{ eventAlarmId, alarmPriority: 20, acknowledgedBy: 'Test User', note: 'The cleaner' }])
  })

  test("a deleted person's external id is still given, and the log holds none of their details", async () => {
    const tenant = await newTenant(server)
    const { api, inDatabase } = tenant
    const webhook = await hook(tenant, ['person.created', 'person.deleted'])
    const { personId } = await addPerson(api, { surname: 'Quillfeather', externalId: 'T-1042' })
    await api.call(personApi.remove, { personId })
    await expect.poll(() => statusesOf(webhook)).toEqual(['delivered', 'delivered'])
    for (const { message } of webhook.receiver.received)
      expect(message.data).toMatchObject({ personId, name: 'Ada Quillfeather', externalId: 'T-1042' })
    const { rows } = await inDatabase(({ db }) => db.execute(sql`select * from webhook_delivery`))
    expect(JSON.stringify(rows)).not.toMatch(/Quillfeather|T-1042/)
  })

  test('an erasure is told of, and what was waiting goes without the details', async () => {
    const tenant = await newTenant(server)
    const { api } = tenant
    const { report } = await addReportingDoor(tenant)
    const webhook = await hook(tenant, ['person.created', 'person.deleted', 'event.access_granted'])
    const { webhookId, receiver } = webhook
    await api.call(webhookApi.pause, { webhookId })
    const { personId } = await addPerson(api, { surname: 'Quillfeather', externalId: 'T-1042' })
    const { fobId, keycode } = await addFob(api, { personId })
    await report('access-granted', 1, { fobId, keycode })
    await api.call(dataSubjectApi.erase, { personId })
    await server.jobs.runQueued()

    await api.call(webhookApi.resume, { webhookId })
    await expect
      .poll(() => typesAt(webhook))
      .toEqual(['event.access_granted', 'person.created', 'person.deleted'])
    const messages = receiver.received.map((it) => it.message)
    expect(messages.find((it) => it.type === 'person.deleted').data).toMatchObject({
      personId,
      action: 'erase',
    })
    expect(JSON.stringify(messages)).not.toMatch(new RegExp(`Quillfeather|T-1042|${keycode}`))
  })

  test('a webhook for one site hears of no other site or client, nor whose a visiting fob is', async () => {
    const [tenant, stranger] = [await newTenant(server), await newTenant(server)]
    const { api } = tenant
    const [own, other] = [await addReportingDoor(tenant), await addReportingDoor(tenant, 'Kiln Court')]
    const { siteId } = own.site
    const webhook = await hook(
      tenant,
      ['event.access_refused', 'event.door_forced', 'alarm.raised', 'person.created'],
      { siteIds: [siteId] },
    )
    await addPerson(stranger.api)
    await (await addReportingDoor(stranger)).report('door-forced')
    const { personId } = await addPerson(api, { surname: 'Elsewhere', siteId: other.site.siteId })
    const { keycode } = await addFob(api, { personId, siteId: other.site.siteId })
    await other.report('door-forced')
    await expect.poll(async () => (await api.call(alarmApi.list)).totalCount).toBe(1)
    await own.report('access-refused', 1, { keycode, reason: 'unknown-credential' })
    await addPerson(api, { siteId })

    await expect.poll(() => statusesOf(webhook)).toEqual(['delivered', 'delivered'])
    expect(typesAt(webhook)).toEqual(['event.access_refused', 'person.created'])
    const bodies = webhook.receiver.received.map((it) => it.body).join()
    expect(bodies).toContain('"holderIsHidden":true')
    expect(bodies).not.toMatch(new RegExp(`Elsewhere|${keycode}|${personId}`))
  })

  test('a webhook whose only site is deleted does not widen to the others', async () => {
    const tenant = await newTenant(server)
    const { areaId } = await addSite(tenant.api)
    const { webhookId, log } = await hook(tenant, ['area.created'], { siteIds: [areaId] })
    await tenant.api.call(areaApi.remove, { areaId })
    await addSite(tenant.api, 'Kiln Court')
    expect(await tenant.api.call(webhookApi.get, { webhookId })).toMatchObject({ sites: [] })
    expect(await log()).toEqual([])
  })

  test('a backlog queues no event while it is stored, alarms pass it, and then all of it is sent once', async () => {
    const tenant = await newTenant(server)
    const { report } = await addReportingDoor(tenant)
    const webhook = await hook(tenant, ['event.door_opened', 'alarm.raised'])
    await report('door-opened')
    await expect.poll(() => statusesOf(webhook)).toEqual(['delivered'])

    const moreOfIt = () => server.platform.signals.tellHere(backlogCommitted, tenant.clientId)
    const timer = setInterval(moreOfIt, 20)
    try {
      moreOfIt()
      await report('door-closed', 2500)
      await report('door-opened', 45)
      await report('door-forced')
      await expect.poll(() => typesAt(webhook)).toContain('alarm.raised')
      expect((await webhook.log()).length).toBeLessThanOrEqual(2 + MOST_IN_BATCH)
    } finally {
      clearInterval(timer)
    }
    await expect.poll(() => idsAt(webhook).size).toBe(47)
    const eventIds = webhook.receiver.received.flatMap((it) => it.message.data.eventId ?? [])
    expect(new Set(eventIds).size).toBe(46)
  })
})

describe('a receiver in trouble', () => {
  test('one that hangs delays no other, in its client or another', async () => {
    const [tenant, neighbour] = [await newTenant(server), await newTenant(server)]
    const hanging = await hook(tenant, ['person.created'])
    const others = [await hook(tenant, ['person.created']), await hook(neighbour, ['person.created'])]
    hanging.receiver.status = undefined
    for (let count = 1; count <= 2; count++) {
      for (const { api } of [tenant, neighbour]) await addPerson(api)
      await expect.poll(() => others.map((it) => idsAt(it).size)).toEqual([count, count])
    }
    await expect.poll(() => hanging.receiver.waiting.length).toBeGreaterThan(0)
    expect((await hanging.log()).flatMap((it) => it.attempts)).toEqual([])

    hanging.receiver.status = 200
    for (const response of hanging.receiver.waiting) response.end()
    await expect.poll(() => statusesOf(hanging)).toEqual(['delivered', 'delivered'])
  })

  test('a message is tried ten times under one id, the webhook is disabled, and a replay recovers it', async () => {
    const tenant = await newTenant(server)
    const { api } = tenant
    const webhook = await hook(tenant, ['person.created'])
    const { webhookId, receiver } = webhook
    receiver.status = 500
    await addPerson(api)
    await failUntil(tenant, webhook, 4)
    expect(await stateOf(tenant, webhook)).toBe('failing')
    await failUntil(tenant, webhook, 10)

    const [{ status, attempts, webhookDeliveryId }] = await webhook.log()
    expect(status).toBe('failed')
    const hoursBefore = (index) =>
      (Date.parse(attempts[index].at) - Date.parse(attempts[index - 1].at)) / HOUR_MS
    for (const [index, hours] of [2, 5, 10, 14, 20, 24].entries()) {
      expect(hoursBefore(index + 4)).toBeGreaterThan(hours - 0.01)
      expect(hoursBefore(index + 4)).toBeLessThan(hours * 1.15)
    }
    expect(await stateOf(tenant, webhook)).toBe('disabled')
    const [mail] = await messagesTo(server, tenant.email)
    expect(mail.paragraphs[0]).toBe('The receiver has taken no message for 3 days. It answered 500.')

    clock.reset()
    receiver.status = 200
    await api.call(webhookApi.resume, { webhookId })
    expect(await api.call(webhookApi.replayFailed, { webhookId })).toEqual({ replayed: 1 })
    await expect.poll(() => statusesOf(webhook)).toEqual(['delivered'])
    await api.call(webhookApi.replay, { webhookId, webhookDeliveryId })
    await expect.poll(() => triesOf(webhook)).toBe(12)
    expect(idsAt(webhook)).toEqual(new Set([webhookDeliveryId]))
    expect(verify(webhook.secret, receiver.received.at(-1)).type).toBe('person.created')
    expect(await api.call(webhookApi.replayFailed, { webhookId })).toEqual({ replayed: 0 })
    expect(await stateOf(tenant, webhook)).toBe('on')
  })

  test('a 410 disables it at once, and what it misses is sent or skipped when it is resumed', async () => {
    const tenant = await newTenant(server)
    const { api } = tenant
    const { report } = await addReportingDoor(tenant)
    const types = ['event.door_opened', 'person.created']
    const [gone, paused] = [await hook(tenant, types), await hook(tenant, types)]
    await api.call(webhookApi.pause, { webhookId: paused.webhookId })
    gone.receiver.status = 410
    await addPerson(api)
    await expect.poll(() => stateOf(tenant, gone)).toBe('disabled')
    expect(await messagesTo(server, tenant.email)).toMatchObject([
      { subject: expect.stringMatching(/has been disabled$/) },
    ])

    await report('door-opened')
    gone.receiver.status = 200
    await api.call(webhookApi.resume, { webhookId: gone.webhookId })
    await api.call(webhookApi.resume, { webhookId: paused.webhookId, skipWaiting: true })
    await report('door-opened')
    await expect.poll(() => idsAt(gone).size).toBe(3)
    await expect.poll(() => statusesOf(paused)).toEqual(['delivered', 'skipped'])
  })

  test('Retry-After is kept to', async () => {
    const tenant = await newTenant(server)
    const webhook = await hook(tenant, ['person.created'])
    Object.assign(webhook.receiver, { status: 429, headers: { 'retry-after': '1800' } })
    await addPerson(tenant.api)
    await expect.poll(() => triesOf(webhook)).toBe(1)
    const [{ attempts, nextAttemptAt }] = await webhook.log()
    expect(Date.parse(nextAttemptAt) - Date.parse(attempts[0].at)).toBeGreaterThanOrEqual(HOUR_MS / 2)
  })

  test('the log is pruned after 30 days', async () => {
    const tenant = await newTenant(server)
    const webhook = await hook(tenant, ['zone.deleted'])
    for (const days of [0, 29]) {
      clock.advance(days * DAY_MS)
      await tenant.api.call(webhookApi.test, { webhookId: webhook.webhookId })
    }
    const [latest] = await webhook.log()
    clock.advance(2 * DAY_MS)
    await pruneWebhooks.run(server.platform, {})
    expect(await webhook.log()).toEqual([latest])
  })
})

test('a secret is shown once, and after a rotation the old one signs too until the overlap ends', async () => {
  const tenant = await newTenant(server)
  const { api, inDatabase } = tenant
  const { webhookId, secret: old, receiver } = await hook(tenant, ['zone.deleted'])
  const sendTest = async () => {
    expect(await api.call(webhookApi.test, { webhookId })).toMatchObject({ status: 'delivered' })
    return receiver.received.at(-1)
  }
  const { secret } = await api.call(webhookApi.rotateSecret, { webhookId, overlapHours: 1 })
  const during = await sendTest()
  for (const either of [old, secret])
    expect(verify(either, during)).toMatchObject({ type: 'webhook.test', data: { webhookId } })

  const stored = await inDatabase(({ db }) => db.execute(sql`select * from webhook`))
  const shown = JSON.stringify([stored.rows, await api.call(webhookApi.list), await api.call(auditApi.list)])
  for (const either of [old, secret]) expect(shown).not.toContain(either.slice(6))

  clock.advance(HOUR_MS + 1)
  const { headers, body } = await sendTest()
  const at = new Date(headers['webhook-timestamp'] * 1000)
  expect(headers['webhook-signature']).toBe(new Verifier(secret).sign(headers['webhook-id'], at, body))

  clock.reset()
  await api.call(webhookApi.rotateSecret, { webhookId, overlapHours: 0 })
  const after = await sendTest()
  expect(() => verify(secret, after)).toThrow('No matching signature found')
})

describe('addresses', () => {
  const create = ({ api }, url) => api.refusal(webhookApi.create, { name: url, url, types: ['alarm.raised'] })

  test('one that is private, or that is not a plain web address, is refused', async () => {
    const tenant = await newTenant(server)
    names.set('inside.test', ['127.0.0.1', '127.0.0.2'])
    const refusals = {
      'https://inside.test/': 'inside.test is not a public address',
      'https://127.0.0.2/': '127.0.0.2 is not a public address',
      'https://0x7f000002/': '127.0.0.2 is not a public address',
      'https://[::1]/': '::1 is not a public address',
      'http://unknown.test/': 'unknown.test must be reached by HTTPS',
      'unknown.test/hook': 'Must be a web address that starts with https://',
      'https://me:secret@unknown.test/': 'Must not hold a username or password. Check the signature instead',
    }
    for (const [url, message] of Object.entries(refusals))
      expect(await create(tenant, url)).toEqual(problemWith('url', message))
    const { webhookId } = await hook(tenant, ['alarm.raised'])
    expect(
      await tenant.api.refusal(webhookApi.update, { webhookId, url: 'https://inside.test/' }),
    ).toMatchObject({ status: 422 })
  })

  test('a name that later resolves to a private address is sent nothing, and no redirect is followed', async () => {
    const tenant = await newTenant(server)
    const [receiver, elsewhere] = [receivers.add(), receivers.add()]
    names.set('moves.test', ['127.0.0.1'])
    const webhook = await addWebhook(tenant.api, receiver, ['person.created'], {
      url: receiver.url.replace('127.0.0.1', 'moves.test'),
    })
    Object.assign(receiver, { status: 307, headers: { location: elsewhere.url } })
    const { attempts } = await tenant.api.call(webhookApi.test, { webhookId: webhook.webhookId })
    expect(attempts).toMatchObject([{ problem: 'It answered 307, and redirects are not followed' }])

    names.set('moves.test', ['127.0.0.1', '127.0.0.2'])
    await addPerson(tenant.api)
    await expect
      .poll(async () => (await webhook.log())[0].attempts[0]?.problem)
      .toBe('moves.test is not a public address')
    expect([receiver.received.length, elsewhere.received.length]).toEqual([1, 0])
  })
})

describe('rights', () => {
  const OVER_WEBHOOKS = ['WEBHOOK_READ', 'WEBHOOK_ADD', 'WEBHOOK_EDIT']

  test('nobody sends, redirects, resumes or lists what they could not read', async () => {
    const tenant = await newTenant(server)
    const { api } = await tenant.addUser({ permissions: [...OVER_WEBHOOKS, 'EVENT_READ'] })
    const { webhookId, log } = await hook(tenant, ['person.created'])
    await tenant.api.call(webhookApi.pause, { webhookId })
    await addPerson(tenant.api)
    const [{ webhookDeliveryId }] = await log()
    const { url } = receivers.add()
    const refused = { status: 403, error: 'You need the PERSON_READ permission to do this' }
    expect(await api.refusal(webhookApi.create, { name: 'Mine', url, types: ['person.updated'] })).toEqual(
      refused,
    )
    expect(await api.refusal(webhookApi.update, { webhookId, url })).toEqual(refused)
    expect(await api.refusal(webhookApi.resume, { webhookId })).toEqual(refused)
    expect((await api.call(webhookApi.deliveries, { webhookId })).datums).toEqual([])
    expect(await api.refusal(webhookApi.replay, { webhookId, webhookDeliveryId })).toMatchObject({
      status: 404,
    })

    // What was queued on another's rights does not follow it to its new owner.
    await api.call(webhookApi.update, { webhookId, url, types: ['alarm.raised'] })
    await api.call(webhookApi.resume, { webhookId })
    await expect.poll(log).toMatchObject([{ status: 'skipped', attempts: [] }])
  })

  const asUser = (lose) => async (tenant) => {
    const user = await tenant.addUser({ permissions: [...OVER_WEBHOOKS, 'PERSON_READ'] })
    return { api: user.api, lose: () => lose(tenant.api, user) }
  }
  test.each(
    Object.entries({
      'a permission': asUser(async (api, { username }) => {
        const [{ roleId }] = (await api.call(roleApi.list, { query: username })).datums
        await api.call(roleApi.update, { roleId, permissions: OVER_WEBHOOKS })
      }),
      'some sites': asUser(async (api, { userId }) =>
        api.call(userApi.update, { userId, siteIds: [(await addSite(api, randomUUID())).siteId] }),
      ),
      'their account': asUser((api, { userId }) => api.call(userApi.update, { userId, isDisabled: true })),
      'their relationship': async (tenant) => {
        const manager = await guestOf(tenant, 'managing')
        await switchTo(manager, tenant)
        const { api, relationshipId } = manager
        return { api, lose: () => tenant.api.call(relationshipApi.end, { relationshipId }) }
      },
    }),
  )('a webhook whose owner loses %s sends nothing more, until another takes it over', async (_, addOwner) => {
    const tenant = await newTenant(server)
    const owner = await addOwner(tenant)
    const webhook = await hook(owner, ['person.created'])
    await addPerson(tenant.api)
    await expect.poll(() => statusesOf(webhook)).toEqual(['delivered'])
    await owner.lose()
    await addPerson(tenant.api)
    await expect.poll(() => stateOf(tenant, webhook)).toBe('disabled')
    expect(idsAt(webhook).size).toBe(1)
    expect((await messagesTo(server, tenant.email)).map((it) => it.paragraphs[0])).toContainEqual(
      expect.stringMatching(/^Its owner, Test User/),
    )

    await tenant.api.call(webhookApi.resume, { webhookId: webhook.webhookId })
    await expect.poll(() => idsAt(webhook).size).toBe(2)
  })
})
