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
import { webhookApi } from '#contracts/webhooks.ts'
import { backlogCommitted } from '#modules/events/index.ts'
import { HOUR_MS } from '#platform/clock.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, addEntrance, reasonAt } from '#testing/doors.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'
import { startReceivers } from '#testing/webhook-receiver.ts'
import { addReportingDoor, addWebhook, idsAt, statusesOf, typesAt, verify } from '#testing/webhooks.ts'
import { MOST_IN_BATCH } from './claim.ts'

let server
let receivers

beforeAll(async () => {
  receivers = await startReceivers()
  server = await startTestServer(receivers.settings)
})
afterAll(async () => {
  await server.stop()
  await receivers.stop()
})

const hook = ({ api }, types, fields = {}) => addWebhook(api, receivers.add(), types, fields)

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
