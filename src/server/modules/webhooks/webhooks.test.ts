import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { relationshipApi } from '#contracts/relationships.ts'
import { roleApi } from '#contracts/roles.ts'
import { userApi } from '#contracts/users.ts'
import { webhookApi } from '#contracts/webhooks.ts'
import { DAY_MS, HOUR_MS } from '#platform/clock.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addPerson, addSite } from '#testing/records.ts'
import { guestOf, switchTo } from '#testing/relationships.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'
import { startReceivers } from '#testing/webhook-receiver.ts'
import { addReportingDoor, addWebhook, idsAt, passTime, statusesOf, verify } from '#testing/webhooks.ts'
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
const stateOf = async ({ api }, { webhookId }) => (await api.call(webhookApi.get, { webhookId })).state
const triesOf = async ({ log }) => (await log())[0]?.attempts.length ?? 0

/** Lets each retry come in turn, until there have been this many tries. */
async function failUntil(tenant, webhook, tries) {
  for (let seen = 0; seen < tries; ) {
    await expect.poll(() => triesOf(webhook)).toBeGreaterThan(seen)
    const [{ attempts, nextAttemptAt }] = await webhook.log()
    seen = attempts.length
    if (seen < tries) passTime(tenant, Math.max(Date.parse(nextAttemptAt) - clock.now().getTime(), 0))
  }
}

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
