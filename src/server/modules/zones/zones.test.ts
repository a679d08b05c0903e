import { describe, expect, test } from 'vitest'
import { accessApi } from '#contracts/access.ts'
import { doorApi } from '#contracts/hardware.ts'
import { zoneApi } from '#contracts/zones.ts'
import { addDoorIn } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, eventsAt, reasonAt } from '#testing/doors.ts'
import { addPerson, addSite } from '#testing/records.ts'
import { appointInstaller } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'

/** Its two doors are on hosted controllers, so each has an agent of its own. */
async function aZone(fields = {}) {
  const tenant = await newTenant()
  const { api } = tenant
  const site = await addSite(api)
  const north = await addDoorIn(api, site, 'North', { readsOut: true })
  const south = await addDoorIn(api, site, 'South', { readsOut: true })
  const doorIds = [north.doorId, south.doorId]
  const { zoneId } = await api.call(zoneApi.create, { name: 'Gym', siteId: site.siteId, doorIds, ...fields })
  await expect
    .poll(async () => (await api.call(zoneApi.get, { zoneId })).doors.every((it) => it.online))
    .toBe(true)
  const { personId } = await addPerson(api)
  const ada = await addActiveFob(api, site, { personId })
  const read = (door, { keycode }, direction = 'in') => reasonAt(api, door, { keycode, direction })
  return { ...tenant, site, north, south, zoneId, ada, read }
}

describe("a zone's doors", () => {
  test('must read in and out, be at its site and be in no other zone', async () => {
    const { api, site, north, zoneId } = await aZone()
    const oneWay = await addDoorIn(api, site, 'Hatch')
    const distant = await addDoorIn(api, await addSite(api, 'Elsewhere'), 'Far', { readsOut: true })
    for (const [{ doorId }, message] of [
      [oneWay, 'Zone doors must be read in and out, and Hatch only reads in'],
      [distant, 'Far is at another site'],
      [north, 'North is already in another zone'],
    ]) {
      expect(
        await api.refusal(zoneApi.create, { name: 'Pool', siteId: site.siteId, doorIds: [doorId] }),
      ).toEqual(problemWith('doorIds', message))
    }
    expect(await api.refusal(doorApi.update, { doorId: north.doorId, readsOut: false })).toEqual(
      problemWith('readsOut', 'Zone doors must be read in and out. Take this door out of Gym first'),
    )
    expect((await api.call(zoneApi.list)).datums).toMatchObject([{ zoneId }])
  })

  test('stay, and stop counting, when it is deleted', async () => {
    const { api, north, zoneId, ada, read } = await aZone({ antiPassback: 'hard' })
    await read(north, ada)
    await api.call(zoneApi.remove, { zoneId })
    expect((await api.call(doorApi.get, north)).zoneId).toBeNull()
    expect(await read(north, ada)).toBe('granted')
  })
})

test('hard anti-passback follows the person, whichever fob and agent, until they leave', async () => {
  const { api, site, north, south, ada, read } = await aZone({ antiPassback: 'hard' })
  const spare = await addActiveFob(api, site, { personId: ada.personId })
  expect(await read(north, ada)).toBe('granted')
  expect(await read(south, spare)).toBe('anti-passback')
  const [{ dateTime }] = await eventsAt(api, south)
  const why = await api.call(accessApi.explain, { fobId: spare.fobId, doorId: south.doorId, at: dateTime })
  expect(why.summary).toMatch(/because the holder entered Gym on .* and has not read out/)

  expect(await read(south, spare, 'out')).toBe('granted')
  expect(await read(south, spare, 'out')).toBe('granted')
  expect(await read(north, ada)).toBe('granted')
  const [entry] = await eventsAt(api, north)
  const question = { fobId: ada.fobId, doorId: north.doorId, at: entry.dateTime }
  expect((await api.call(accessApi.explain, question)).reason).toBe('granted')
})

test('soft anti-passback lets a second entry through, and logs it', async () => {
  const { api, north, zoneId, ada, read } = await aZone({ antiPassback: 'soft' })
  expect([await read(north, ada), await read(north, ada)]).toEqual(['granted', 'granted'])
  expect((await eventsAt(api, north)).map((it) => it.waived)).toEqual(['anti-passback', null])
  expect((await api.call(zoneApi.get, { zoneId })).occupancy).toBe(1)
})

test('a full zone takes nobody new until someone leaves', async () => {
  const { api, site, north, south, ada, read } = await aZone({ maxOccupancy: 1 })
  const other = await addActiveFob(api, site)
  await read(north, ada)
  expect([await read(south, other), await read(south, ada)]).toEqual(['zone-full', 'granted'])
  const why = await api.call(accessApi.explain, { fobId: other.fobId, doorId: south.doorId })
  expect(why.summary).toContain('the zone Gym is at its maximum occupancy of 1')
  await read(north, ada, 'out')
  expect(await read(south, other)).toBe('granted')
})

test('forgiving one lets only them in again, and forgiving everyone lets in all', async () => {
  const { api, site, north, south, zoneId, ada, read } = await aZone({ antiPassback: 'hard' })
  const other = await addActiveFob(api, site)
  await read(north, ada)
  await read(north, other)
  const [first] = (await api.call(zoneApi.occupants, { zoneId, query: 'ada' })).datums
  await api.call(zoneApi.forgive, { zoneId, presenceId: first.presenceId })
  expect(await api.call(zoneApi.get, { zoneId })).toMatchObject({ occupancy: 1, unconfirmedCount: 1 })
  expect([await read(south, other), await read(south, ada), await read(north, ada)]).toEqual([
    'anti-passback',
    'granted',
    'anti-passback',
  ])

  await api.call(zoneApi.forgive, { zoneId })
  expect((await api.call(zoneApi.occupants, { zoneId })).totalCount).toBe(0)
  expect([await read(south, other), await read(north, ada)]).toEqual(['granted', 'granted'])
})

test('the reset time clears anti-passback and occupancy, keeps people as unconfirmed, and is not undone', async () => {
  clock.set('2027-06-30T01:58:00Z')
  const { api, north, zoneId, ada, read } = await aZone({ antiPassback: 'hard', resetTime: '03:00' })
  expect([await read(north, ada), await read(north, ada)]).toEqual(['granted', 'anti-passback'])
  clock.set('2027-06-30T02:00:01Z')
  expect(await api.call(zoneApi.get, { zoneId })).toMatchObject({ occupancy: 0, unconfirmedCount: 1 })
  expect((await api.call(zoneApi.update, { zoneId, resetTime: null })).occupancy).toBe(0)
  expect(await read(north, ada)).toBe('granted')
})

test('occupants are named, and found by name, only for a user who may see them', async () => {
  const { api, addUser, north, zoneId, ada, read } = await aZone()
  await read(north, ada)
  expect((await api.call(zoneApi.occupants, { zoneId })).datums).toMatchObject([
    { personName: 'Ada Good', fobId: ada.fobId, doorName: 'North' },
  ])
  const porter = await addUser({ permissions: ['ZONE_READ'] })
  expect((await porter.api.call(zoneApi.occupants, { zoneId })).datums).toMatchObject([
    { personId: null, personName: null, fobId: null, fobName: null },
  ])
  expect((await porter.api.call(zoneApi.occupants, { zoneId, query: 'Ada' })).totalCount).toBe(0)
})

test('an installer who may not see residents is given the count and no name', async () => {
  const owner = await aZone()
  const { site, north, zoneId, ada, read } = owner
  await read(north, ada)
  const { api } = await appointInstaller(owner, { siteIds: [site.siteId], residents: 'hidden' })
  expect((await api.call(zoneApi.occupants, { zoneId })).datums).toMatchObject([
    { personName: null, fobName: null },
  ])
})
