import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { eventApi } from '#contracts/events.ts'
import { fobApi } from '#contracts/fobs.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { WEEKDAYS } from '#domain/time/time-profile.ts'
import { eventAlarm } from '#schema/alarms.ts'
import { client } from '#schema/clients.ts'
import { addGroup } from '#testing/access-records.ts'
import { addAlertPerson, addReportingSite, afterMinutes, minutesAgo, newWatcher } from '#testing/alerts.ts'
import { clock } from '#testing/clock.ts'
import { addArea, addDoor, addFob, addPerson } from '#testing/records.ts'

const placesOf = async (trigger) => (await trigger.firings()).map((it) => `${it.placeName}, ${it.siteName}`)
const alarmsOf = ({ inDatabase }) => inDatabase(({ db }) => db.select().from(eventAlarm))
const addNights = (api) =>
  api.call(timeProfileApi.create, {
    name: 'Nights',
    periods: [{ days: WEEKDAYS, start: '22:00', end: '06:00' }],
  })

describe('a trigger', () => {
  it('says what happened, where and when on the site’s clock, with a link', async () => {
    clock.set('2027-07-01T01:14:00Z')
    const { watch, report, person } = await newWatcher()
    const trigger = await watch({ name: 'Forced', eventTypes: ['door-forced'] })
    await report({ type: 'exit-button' }, { type: 'door-forced' })
    const [{ eventId, ...firing }] = await trigger.firings()
    expect(firing).toMatchObject({ state: 'fired', toldCount: 1, alarmPriority: 20 })
    expect(await person.mail()).toEqual([
      {
        subject: 'ALARM: Door forced at Front door, Mill House',
        paragraphs: ['ALARM. Door forced: Front door, Mill House, 01/07/2027 02:14.\nTrigger: Forced'],
        action: { label: 'See the event', path: `/monitoring/event/${eventId}` },
      },
    ])
  })

  it('raises what would not raise itself, and makes what would more urgent', async () => {
    const watcher = await newWatcher()
    await watcher.watch({ name: 'Exit', eventTypes: ['exit-button'] })
    await watcher.watch({ name: 'Mains', eventTypes: ['power-failed'], alarmPriority: 20 })
    await watcher.report({ type: 'exit-button' }, { type: 'power-failed' }, { type: 'door-closed' })
    const alarms = (await alarmsOf(watcher)).toSorted((a, b) => a.eventId - b.eventId)
    expect(alarms).toMatchObject([
      { alarmPriority: 10, cause: 'Trigger: Exit' },
      { alarmPriority: 20, cause: 'Trigger: Mains' },
    ])

    const listed = async (raised) =>
      (await watcher.api.call(eventApi.list, { raised })).datums.map(
        (it) => `${it.eventType} ${it.alarmPriority}`,
      )
    expect((await listed(true)).toSorted()).toEqual(['exit-button 10', 'power-failed 20'])
    expect(await listed(false)).toEqual(['door-closed 0'])
  })

  it('watches a site, an area with all under it, or a door and its controller', async () => {
    const watcher = await newWatcher()
    const { api, site, controller, door, watch, report, goes } = watcher
    const block = await addArea(api, site, 'Block', 'East')
    const flat = await addArea(api, block, 'Flat', 'Flat 1')
    const inner = await addDoor(api, flat, controller, { name: 'Inner door' })
    const lodge = await addReportingSite(watcher, 'Lodge')
    const eventTypes = ['exit-button', 'controller-offline']
    const anywhere = await watch({ eventTypes })
    const atSite = await watch({ eventTypes, areaId: lodge.site.areaId })
    const inBlock = await watch({ eventTypes, areaId: block.areaId })
    const atDoor = await watch({ eventTypes, doorId: door.doorId })

    await report({ type: 'exit-button' }, { type: 'exit-button', doorId: inner.doorId })
    await lodge.report({ type: 'exit-button' })
    await goes('offline')
    expect(await anywhere.firings()).toHaveLength(4)
    expect(await placesOf(atSite)).toEqual(['Front door, Lodge'])
    expect(await placesOf(inBlock)).toEqual(['Mill House controller, Mill House', 'Inner door, Mill House'])
    expect(await placesOf(atDoor)).toEqual(['Mill House controller, Mill House', 'Front door, Mill House'])
  })

  it('watches one fob, or a group’s through their holders, and names neither', async () => {
    const { api, watch, report, person } = await newWatcher()
    const { personId } = await addPerson(api, { surname: 'Lovelace' })
    const [member, other] = [await addFob(api, { personId }), await addFob(api)]
    const { groupId } = await addGroup(api, { name: 'At risk' }, [])
    await api.call(activationApi.activatePerson, { personId, groupId })
    const byGroup = await watch({ eventTypes: ['access-granted'], groupId })
    const byFob = await watch({ eventTypes: ['access-granted'], fobId: other.fobId })

    const read = ({ fobId, keycode }) => ({ type: 'access-granted', fobId, keycode })
    await report(read(member), read(other), read(member), read(await addFob(api)))
    expect([(await byGroup.firings()).length, (await byFob.firings()).length]).toEqual([2, 1])
    const said = JSON.stringify(await person.mail())
    expect(said).toContain('Access granted')
    expect(said).not.toMatch(new RegExp(`Lovelace|${member.keycode}|${other.keycode}`))
  })

  it('for stolen fobs passes over other refusals, and fires if one is let in', async () => {
    const { api, watch, report } = await newWatcher()
    const { fobId, keycode } = await addFob(api)
    await api.call(fobApi.update, { fobId, status: 'stolen' })
    const trigger = await watch({ eventTypes: ['access-refused'], reasons: ['stolen'] })
    await report(
      { type: 'access-refused', reason: 'unknown-credential', keycode: 'ABCDEF01' },
      { type: 'access-refused', reason: 'unknown-credential', keycode },
      { type: 'access-granted', fobId, keycode },
    )
    expect((await trigger.firings()).map((it) => it.headline)).toEqual([
      'Access granted (marked stolen)',
      'Access refused (marked stolen)',
    ])
  })

  it('keeps its hours by when the event happened, on the site’s clock', async () => {
    clock.set('2027-07-01T12:00:00Z')
    const { api, site, watch, report } = await newWatcher()
    await api.call(areaApi.update, { areaId: site.areaId, timeZone: 'Europe/Paris' })
    const trigger = await watch({
      eventTypes: ['exit-button'],
      timeProfileId: (await addNights(api)).timeProfileId,
    })
    const times = ['2027-06-30T19:59:00.000Z', '2027-06-30T20:00:00.000Z', '2027-07-01T04:00:00.000Z']
    await report(...times.map((at) => ({ type: 'exit-button', at })))
    expect((await trigger.firings()).map((it) => it.dateTime)).toEqual([times[1]])
  })

  it('tells those on call now, and someone of one site only of that', async () => {
    clock.set('2027-01-05T12:00:00Z')
    const watcher = await newWatcher()
    const lodge = await addReportingSite(watcher, 'Lodge')
    const nights = await addAlertPerson(watcher, {
      timeProfileId: (await addNights(watcher.api)).timeProfileId,
    })
    const warden = await addAlertPerson(watcher, { siteId: lodge.site.areaId })
    const alertPersonIds = [nights.alertPersonId, warden.alertPersonId]
    const trigger = await watcher.watch({ eventTypes: ['door-forced'], alertPersonIds })

    await watcher.report({ type: 'door-forced', at: minutesAgo(10 * 60) })
    await lodge.report({ type: 'door-forced' })
    await afterMinutes(11 * 60)
    await watcher.report({ type: 'door-forced' })
    expect(await warden.subjects()).toEqual(['ALARM: Door forced at Front door, Lodge'])
    expect(await nights.subjects()).toEqual(['ALARM: Door forced at Front door, Mill House'])
    expect((await trigger.firings()).map((it) => it.toldCount)).toEqual([1, 1, 0])
  })

  it('passes over a tamper while the tamper alarm is off, and everything while it is off itself', async () => {
    const { watch, report, person } = await newWatcher()
    await watch({ eventTypes: ['tamper'] })
    await watch({ eventTypes: ['door-forced'], enabled: false })
    await report({ type: 'tamper', expected: true }, { type: 'door-forced' })
    expect(await person.mail()).toEqual([])
  })

  it('fires for a client that is locked out, and whose trial has ended', async () => {
    const { watch, report, person, server, clientId } = await newWatcher()
    await watch({ eventTypes: ['door-forced'] })
    await server.platform.transactions.acrossClients('test', ({ db, now }) =>
      db
        .update(client)
        .set({ lockedOutForNonPayment: true, trialEndsAt: now })
        .where(eq(client.clientId, clientId)),
    )
    await report({ type: 'door-forced' })
    expect(await person.mail()).toHaveLength(1)
  })
})
