import { beforeAll, expect, it } from 'vitest'
import { auditApi } from '#contracts/audit.ts'
import { eventApi } from '#contracts/events.ts'
import { eventReportApi } from '#contracts/fob-reports.ts'
import { retentionApi } from '#contracts/retention.ts'
import { sealAuditEntries, verifyChain } from '#modules/audit/index.ts'
import { ingestHistory } from '#modules/events/index.ts'
import { addMs, DAY_MS, HOUR_MS } from '#platform/clock.ts'
import { eventAlarm } from '#schema/alarms.ts'
import { addGatewayEntrance } from '#testing/agents.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addPerson } from '#testing/records.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'
import { purgeHistory } from './purge.ts'

// Its jobs go through every client, and the shared server has hundreds.
let own
beforeAll(async () => {
  own = await startTestServer()
  return own.stop
})

const daysAgo = (days) => addMs(clock.now().toISOString(), -days * DAY_MS)

/** A client with one event for each age, in days. */
async function withEvents(ages, type = 'exit-button') {
  const tenant = await newTenant(own)
  const { api, server, clientId } = tenant
  const { doorId, controllerId } = (await addGatewayEntrance(api)).door
  await ingestHistory(
    server.platform,
    clientId,
    ages.map((age) => ({ type, doorId, controllerId, at: daysAgo(age) })),
  )
  return {
    ...tenant,
    purge: () => purgeHistory.run(server.platform, {}),
    countEvents: async () => (await api.call(eventApi.list, { doorId })).totalCount,
  }
}

const countsIn = ({ expired }) => Object.fromEntries(expired.map(({ what, count }) => [what, count]))

it('previews a purge, waits a day, and then deletes only what has expired in that client', async () => {
  // More than one chunk, all at one instant.
  const { api, purge, countEvents } = await withEvents([400, ...Array(2100).fill(100), 61, 58, 1])
  const neighbour = await withEvents([400, 100])

  expect(countsIn(await api.call(retentionApi.preview, { eventDays: 60 }))).toMatchObject({ Events: 2102 })
  expect(await api.call(retentionApi.get)).toMatchObject({ eventDays: null, stillDays: 30, auditDays: null })
  expect((await api.call(retentionApi.update, { eventDays: 60 })).purgesFrom).not.toBeNull()
  clock.advance(23 * HOUR_MS)
  await purge()
  expect(countsIn(await api.call(retentionApi.preview, {})).Events).toBe(2102)

  clock.advance(2 * HOUR_MS)
  await purge()
  expect([await countEvents(), await neighbour.countEvents()]).toEqual([2, 2])
  expect(await api.call(retentionApi.get)).toMatchObject({ purgesFrom: null, lastPurge: { count: 2102 } })
  const [entry] = (await api.call(auditApi.list, { entity: 'retention' })).datums
  expect(entry).toMatchObject({
    action: 'purge',
    actorName: 'Lintel',
    changes: [{ field: 'Events', after: '2102' }],
  })

  const gapsSince = async (days) => {
    const { warnings } = await api.call(eventReportApi.list, { from: daysAgo(days).slice(0, 10) })
    return warnings.filter((it) => it.kind === 'no-history').length
  }
  expect([await gapsSince(90), await gapsSince(30)]).toEqual([1, 0])
})

it('takes alarms with their events', async () => {
  const { api, purge, inDatabase } = await withEvents([100, 1], 'door-forced')
  await expect.poll(() => inDatabase(({ db }) => db.$count(eventAlarm)), { timeout: 20_000 }).toBe(2)
  await api.call(retentionApi.update, { eventDays: 60 })
  clock.advance(2 * DAY_MS)
  await purge()
  expect(await inDatabase(({ db }) => db.$count(eventAlarm))).toBe(1)
})

it('deletes nothing during a hold, or for a day after it', async () => {
  const { api, purge, countEvents } = await withEvents([100, 1])
  await api.call(retentionApi.update, { eventDays: 60 })
  const { hold } = await api.call(retentionApi.hold, { reason: 'Crime number 1234' })
  expect(hold).toMatchObject({ by: 'Test User', reason: 'Crime number 1234' })
  expect((await api.send(retentionApi.hold, { reason: 'Another' })).status).toBe(409)
  clock.advance(5 * DAY_MS)
  await purge()
  await api.call(retentionApi.release)
  await purge()
  expect(await countEvents()).toBe(2)

  clock.advance(25 * HOUR_MS)
  await purge()
  expect(await countEvents()).toBe(1)
})

it('loses nothing if a period is lengthened again within the day', async () => {
  const { api, purge, countEvents } = await withEvents([100])
  await api.call(retentionApi.update, { eventDays: 36 })
  await api.call(retentionApi.update, { eventDays: 365 })
  clock.advance(2 * DAY_MS)
  await purge()
  expect(await countEvents()).toBe(1)
})

it('deletes old audit entries, and leaves their chain sound', async () => {
  const { api, server, clientId } = await newTenant(own)
  await addPerson(api, { firstName: 'Early' })
  clock.advance(100 * DAY_MS)
  await addPerson(api, { firstName: 'Late' })
  await api.call(retentionApi.update, { auditDays: 90 })
  await sealAuditEntries.run(server.platform, {})
  clock.advance(2 * DAY_MS)
  await purgeHistory.run(server.platform, {})
  await sealAuditEntries.run(server.platform, {})

  const { datums } = await api.call(auditApi.list, {})
  expect(datums.map((it) => `${it.entity} ${it.action}`)).toEqual([
    'retention purge',
    'retention update',
    'person create',
  ])
  expect(await verifyChain(server.platform, clientId)).toMatchObject({ checkedCount: 3, problems: [] })
})

it('refuses a period that is too short, stills that would outlast their events, and a stale edit', async () => {
  const { api } = await newTenant(own)
  const refusal = async (change) => (await api.send(retentionApi.update, change)).body.errors[0].property
  expect(await refusal({ eventDays: 30 })).toBe('eventDays')
  expect(await refusal({ auditDays: 89 })).toBe('auditDays')
  expect(await refusal({ eventDays: 40, stillDays: 41 })).toBe('stillDays')
  await api.call(retentionApi.update, { stillDays: 60, version: 1 })
  expect((await api.send(retentionApi.update, { stillDays: 7, version: 1 })).status).toBe(409)
})

it('says which periods can be chosen', async () => {
  const { api } = await newTenant(own)
  expect(await api.refusal(retentionApi.update, { eventDays: 5 })).toEqual(
    problemWith('eventDays', 'Choose from 31 to 36,500 days'),
  )
  expect(await api.refusal(retentionApi.update, { stillDays: 400 })).toEqual(
    problemWith('stillDays', 'Choose from 1 to 366 days'),
  )
})
