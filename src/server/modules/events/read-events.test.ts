import { expect, onTestFinished, test } from 'vitest'
import { eventApi, eventsStored } from '#contracts/events.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { problemWith } from '#testing/api.ts'
import { addActiveFob, addEntrance, reasonAt } from '#testing/doors.ts'
import { HubListener } from '#testing/hub-listener.ts'
import { addPerson, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'
import { ingestHistory } from './index.ts'

test('a list pages by cursor through events of the same instant, and its count is capped', async () => {
  const { api, server, clientId } = await newTenant()
  const { controllerId, doorId } = (await addEntrance(api)).door
  const startMs = Date.now() - 86_400_000
  const at = (index: number) => new Date(startMs + Math.floor(index / 7) * 1000).toISOString()
  const events = Array.from({ length: 10_001 }, (_, index) => ({
    type: 'exit-button' as const,
    controllerId,
    doorId,
    at: at(index),
  }))
  await ingestHistory(server.platform, clientId, events)

  expect(await api.call(eventApi.list, { doorId })).toMatchObject({ totalCount: 10_000, countIsCapped: true })
  expect((await api.call(eventApi.log)).datums).toHaveLength(1000)

  const ids = []
  let cursor
  do {
    const page = await api.call(eventApi.list, { doorId, from: at(7), to: at(35), per_page: 5, cursor })
    expect(page).toMatchObject({ totalCount: 28, countIsCapped: false })
    ids.push(...page.datums.map((it) => it.eventId))
    cursor = page.nextCursor
  } while (cursor)
  expect(ids).toEqual([...new Set(ids)].toSorted((a, b) => b - a))
  expect(ids).toHaveLength(28)
})

test('a list filters and searches, and bad input is named', async () => {
  const { api, addUser } = await newTenant()
  const { site, door } = await addEntrance(api)
  const { personId } = await addPerson(api, { firstName: 'Zoë', surname: 'Brontë' })
  const { fobId, keycode } = await addActiveFob(api, site, { personId })
  await reasonAt(api, door, { keycode })
  await reasonAt(api, door, { keycode: 'DEADBEEF' })
  await api.call(fleetApi.simulateDoor, { doorId: door.doorId, happening: 'force' })

  const types = async (query) => (await api.call(eventApi.list, query)).datums.map((it) => it.eventType)
  for (const query of [{ fobId }, { personId }, { granted: true }, { query: 'zoe front' }]) {
    expect(await types(query)).toEqual(['access-granted'])
  }
  expect(await types({ granted: false })).toEqual(['access-refused'])
  expect(await types({ raised: true })).toEqual(['door-forced'])
  expect(await types({ query: '%' })).toEqual([])
  expect(await types({ to: '0000-01-01T00:00:00+23:00' })).toEqual([])
  expect(await api.refusal(eventApi.list, { cursor: 'next' })).toEqual(
    problemWith('cursor', 'Cursor is not one that this list gave out'),
  )

  const elsewhere = await addUser({ siteIds: [(await addSite(api, 'Elsewhere')).areaId] })
  expect((await elsewhere.api.call(eventApi.log)).datums).toEqual([])
})

test('three alarms raised while the hub was down are all in the log afterwards, once each', async () => {
  const { api } = await newTenant()
  const { site, door } = await addEntrance(api)
  const hub = await HubListener.subscribe(api, eventsStored)
  onTestFinished(() => hub.close())
  const hints = []
  hub.on('hint', (hint) => hints.push(hint))
  const { eventId } = await api.call(fleetApi.simulateRead, { doorId: door.doorId, keycode: 'DEADBEEF' })
  await expect.poll(() => hints).toContainEqual({ siteId: site.areaId })

  hub.close()
  for (const happening of ['force', 'close', 'force', 'close', 'force']) {
    await api.call(fleetApi.simulateDoor, { doorId: door.doorId, happening })
  }
  const { datums } = await api.call(eventApi.log, { after: eventId })
  expect(datums.map((it) => it.alarmPriority)).toEqual([20, 0, 20, 0, 20])
  expect((await api.call(eventApi.log, { after: datums[0]?.eventId })).datums).toEqual([])
})
