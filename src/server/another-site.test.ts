import { beforeAll, describe, expect, it } from 'vitest'
import { areaApi } from '#contracts/areas.ts'
import { auditApi } from '#contracts/audit.ts'
import { eventApi, eventsStored } from '#contracts/events.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { groupApi } from '#contracts/groups.ts'
import { controllerApi, doorApi } from '#contracts/hardware.ts'
import { personApi } from '#contracts/people.ts'
import { searchApi } from '#contracts/search.ts'
import { buildEstate } from '#testing/estate.ts'
import { exported } from '#testing/exports.ts'
import { HubListener } from '#testing/hub-listener.ts'
import { newKeycode } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

// Each check has its control: the same user does find their own site that way, and the head office finds both.

describe('a user limited to one site finds nothing of another', () => {
  let head, warden, north, south

  beforeAll(async () => {
    const tenant = await newTenant()
    head = tenant.api
    north = await buildEstate(head, (what) => `North ${what} ${newKeycode()}`)
    south = await buildEstate(head, (what) => `South ${what} ${newKeycode()}`)
    warden = (await tenant.addUser({ siteIds: [north.ids.siteId] })).api
  })

  const ONLY_NORTH = { head: new Set(['North', 'South']), warden: new Set(['North']) }

  async function sitesFound(look) {
    const sitesIn = async (api) => new Set(JSON.stringify(await look(api)).match(/North|South/g))
    return { head: await sitesIn(head), warden: await sitesIn(warden) }
  }

  const RECORDS = {
    areaId: areaApi,
    personId: personApi,
    fobId: fobApi,
    groupId: groupApi,
    doorId: doorApi,
    controllerId: controllerApi,
    eventId: eventApi,
  }
  const LISTS = [...Object.values(RECORDS), auditApi].map(({ list }) => [list.path, list])

  it.each(LISTS)('by listing %s', async (_, list) => {
    expect(await sitesFound((api) => api.call(list, { per_page: 500 }))).toEqual(ONLY_NORTH)
  })

  it.each(LISTS)('by exporting %s', async (_, list) => {
    expect(await sitesFound((api) => exported(api, list))).toEqual(ONLY_NORTH)
  })

  it.each(['site', 'door', 'person', 'fob'])('by searching for %s', async (query) => {
    expect(await sitesFound((api) => api.call(searchApi.collection, { query, per_page: 100 }))).toEqual(
      ONLY_NORTH,
    )
  })

  it.each(Object.entries(RECORDS))('by its %s', async (key, { get }) => {
    const statusOf = async (api, { ids }) => (await api.send(get, { [key]: ids[key] })).status
    expect([
      await statusOf(head, south),
      await statusOf(warden, north),
      await statusOf(warden, south),
    ]).toEqual([200, 200, 404])
  })

  it('when one of its fobs is tried at their own door', async () => {
    const { keycode } = south.values
    const { eventId } = await head.call(fleetApi.simulateRead, { doorId: north.ids.doorId, keycode })
    expect(await head.call(eventApi.get, { eventId })).toMatchObject({ keycode, fobId: south.ids.fobId })
    expect(await warden.call(eventApi.get, { eventId })).toMatchObject({
      granted: false,
      holderIsHidden: true,
      keycode: null,
      fobId: null,
      personId: null,
    })
    for (const look of [(api) => api.call(eventApi.log, {}), (api) => exported(api, eventApi.list)])
      expect(await sitesFound(look)).toEqual(ONLY_NORTH)

    for (const filter of [{ query: keycode }, { fobId: south.ids.fobId }, { personId: south.ids.personId }]) {
      const countFor = async (api) =>
        (await api.call(eventApi.list, { ...filter, doorId: north.ids.doorId })).totalCount
      expect([await countFor(head), await countFor(warden)]).toEqual([1, 0])
    }
  })

  it('by asking whether a name is taken', async () => {
    const { name } = await head.call(personApi.get, { personId: south.ids.personId })
    const isFree = async (api) => (await api.call(personApi.validateName, { name })).valid
    expect([await isFree(head), await isFree(warden)]).toEqual([false, true])
  })

  it('on the hub', async () => {
    const heard = new Map([
      [head, []],
      [warden, []],
    ])
    const hubs = []
    for (const [api, siteIds] of heard) {
      hubs.push(
        (await HubListener.subscribe(api, eventsStored)).on('hint', ({ siteId }) => siteIds.push(siteId)),
      )
    }
    for (const { ids, values } of [south, north])
      await head.call(fleetApi.simulateRead, { doorId: ids.doorId, keycode: values.keycode })

    await expect.poll(() => new Set(heard.get(head))).toEqual(new Set([south.ids.siteId, north.ids.siteId]))
    await expect.poll(() => heard.get(warden)).toContain(north.ids.siteId)
    expect(heard.get(warden)).not.toContain(south.ids.siteId)
    for (const hub of hubs) hub.close()
  })
})
