import { randomBytes, randomUUID } from 'node:crypto'
import { eq, sql } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import { areaApi } from '#contracts/areas.ts'
import { auditApi } from '#contracts/audit.ts'
import { eventApi } from '#contracts/events.ts'
import { fobApi } from '#contracts/fobs.ts'
import { doorApi } from '#contracts/hardware.ts'
import { holderApi } from '#contracts/holder-app.ts'
import { holidayCalendarApi } from '#contracts/holidays.ts'
import { lockdownApi } from '#contracts/lockdowns.ts'
import { noticeMessageApi } from '#contracts/notice-messages.ts'
import { personApi } from '#contracts/people.ts'
import { personPictureApi } from '#contracts/person-privacy.ts'
import { quoteApi } from '#contracts/quotes.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { transferApi } from '#contracts/transfer.ts'
import { NOT_PAIRED } from '#domain/notice-boards/player-link.ts'
import { pinKeyFor } from '#modules/credentials/index.ts'
import { conflict } from '#platform/errors.ts'
import { noticePublication } from '#schema/notice-messages.ts'
import { reader } from '#schema/wiring.ts'
import { unwrapKey, wrapKey } from '#system/wrapped-key.ts'
import { addGroup, addTimeProfile, NIGHT_SHIFT } from '#testing/access-records.ts'
import { addCamera, addSitePlan } from '#testing/cameras.ts'
import { addActiveFob, addEntrance, eventsAt } from '#testing/doors.ts'
import { aPicture, buildEstate } from '#testing/estate.ts'
import { phoneOf } from '#testing/holder.ts'
import { addBoard } from '#testing/notice-boards.ts'
import { addMessage, addNoticePicture, publishMessage } from '#testing/notice-messages.ts'
import { addArea, addDoor, addFob, addPerson, addSite } from '#testing/records.ts'
import { appointInstaller } from '#testing/relationships.ts'
import { addScreen, TestPlayer } from '#testing/screens.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { choicesFor, dryRun, findingsOf, transferSite } from '#testing/transfer.ts'

const twoOwners = async () => [await newTenant(), await newTenant()]

/** A digest of each client's rows in every table that a transfer writes, but for what agents write as they connect. */
async function snapshotOf({ server: { platform } }, clientIds) {
  const tables = platform.manifests
    .flatMap(({ transfer }) => Object.entries(transfer?.tables ?? {}))
    .filter(([name, fate]) => Object.keys(fate).length > 0 || ['audit_entry', 'user'].includes(name))
    .map(([name]) => name)
    .filter((name) => !/^(access_|list_|agent_link|journal|controller_state|device_state)/.test(name))
  const digests = tables.map(
    (name) => sql`select ${name} as name, md5(string_agg(kept::text, '' order by kept::text))
      from ${sql.identifier(name)} kept where client_id = any(${sql.param(clientIds)})`,
  )
  const query = sql.join(digests, sql` union all `)
  return (await platform.transactions.readAcrossClients('test', (db) => db.execute(query))).rows
}

test('the old owner, its installer and its site’s users are left nothing of the site but its past events', async () => {
  const [from, to] = await twoOwners()
  const { ids } = await buildEstate(from.api, (what) => `Mill ${what}`)
  const site = { areaId: ids.siteId }
  await addCamera(from.api, site)
  await addSitePlan(from.api, site)
  await from.api.call(alertTriggerApi.create, {
    name: 'Forced',
    eventTypes: ['door-forced'],
    doorId: ids.doorId,
  })
  const other = await addSite(from.api, 'Other')
  for (const { areaId } of [site, other]) await from.api.call(quoteApi.create, { siteId: areaId })
  const installer = await appointInstaller(from, { siteIds: [site.areaId, other.areaId] })
  const [warden, officer] = [
    await from.addUser({ siteIds: [site.areaId], displayName: 'Warden' }),
    await from.addUser({ siteIds: [site.areaId, other.areaId] }),
  ]

  expect((await from.api.call(eventApi.get, { eventId: ids.eventId })).siteIsGone).toBe(false)

  const plan = await transferSite(site, to)

  expect(plan.areas.map(({ name, status }) => [name.slice(-10), status])).toEqual([
    ['Mill site', 'transferred'],
    ['Mill block', 'transferred'],
  ])
  expect(findingsOf(plan)['Users who are limited to this site']).toEqual(['Warden'])
  const records = [
    [areaApi.get, { areaId: ids.areaId }],
    [doorApi.get, { doorId: ids.doorId }],
    [personApi.get, { personId: ids.personId }],
    [fobApi.get, { fobId: ids.fobId }],
  ]
  for (const [endpoint, input] of records) {
    const statuses = []
    for (const { api } of [to, from, installer, officer, warden])
      statuses.push((await api.send(endpoint, input)).status)
    expect(statuses, endpoint.path).toEqual([200, 404, 404, 404, 401])
  }
  expect((await to.api.send(areaApi.picture, { areaId: ids.areaId })).status).toBe(200)
  expect((await from.api.call(quoteApi.list)).datums).toMatchObject([{ siteName: 'Other' }])
  const readsOf = async ({ api }) => (await eventsAt(api, ids)).filter(({ keycode }) => keycode)
  expect(await readsOf(from)).toMatchObject([
    { eventId: ids.eventId, doorName: 'Mill door', siteIsGone: true },
  ])
  expect(await readsOf(to)).toEqual([])
  for (const { api } of [from, to]) {
    const { datums } = await api.call(auditApi.list, {})
    expect(datums.filter(({ action }) => action === 'transfer')).toMatchObject([
      { label: 'Mill site', canOpen: api === to.api },
    ])
  }
})

test('a resident of two sites is copied, and staff lose their way in unless their group is kept', async () => {
  const [from, to] = await twoOwners()
  const { api } = from
  const { site, controller } = await addEntrance(api)
  const plant = await addArea(api, site, 'Block', 'Plant')
  await addDoor(api, plant, controller, { name: 'Plant room' })
  const other = await addSite(api, 'Other')
  const { personId } = await addPerson(api, { firstName: 'Ada', surname: 'Both' })
  await api.call(personPictureApi.set, { personId }, aPicture())
  await addActiveFob(api, site, { personId, reference: 'Shared' })
  await api.call(activationApi.activatePerson, { personId, areaId: other.areaId })
  const { groupId } = await addGroup(api, { name: 'Caretakers' }, [
    { areaId: site.areaId },
    { areaId: other.areaId },
  ])
  await api.call(activationApi.activateFob, {
    fobId: (await addFob(api, { reference: 'Caretaker' })).fobId,
    groupId,
  })

  const kept = await dryRun(site, to, [groupId])
  expect(kept).toMatchObject({
    shutOutCount: 0,
    groups: [{ name: 'Caretakers', isKept: true, outsiderCount: 1 }],
  })
  const plan = await transferSite(site, to)

  expect(plan.areas.map(({ status }) => status)).toEqual(['transferred', 'no-access'])
  expect(findingsOf(plan)).toMatchObject({
    'Fobs that will stop opening doors here': ['Caretaker'],
    'Doors that no fob will open': ['Plant room'],
    'People copied': ['Ada Both'],
    'Fobs copied': ['Shared'],
  })
  const [copy, ...rest] = (await to.api.call(fobApi.list, {})).datums
  expect([copy.reference, rest]).toEqual(['Shared', []])
  expect((await api.call(fobApi.list, {})).totalCount).toBe(2)
  expect((await to.api.send(personPictureApi.get, { personId: copy.personId })).status).toBe(200)
})

test('names and numbers that clash are changed, and a keycode or a lockdown stops the transfer', async () => {
  const [from, to] = await twoOwners()
  const { site } = await addEntrance(from.api)
  await addArea(from.api, site, 'Block', 'Oak')
  const { timeProfileId } = await addTimeProfile(from.api)
  const { keycode } = await addActiveFob(from.api, site, { reference: 'F1', timeProfileId })
  await addSite(to.api)
  await addTimeProfile(to.api, 'Nights', [{ ...NIGHT_SHIFT, end: '07:00' }])
  await addFob(to.api, { reference: 'f1' })
  const twin = await addFob(to.api, { keycode })
  const { lockdownId } = await to.api.call(lockdownApi.begin, { scope: 'client' })

  const blocked = await dryRun(site, to)
  expect(blocked.findings.filter(({ kind }) => kind === 'blocks').map(({ title }) => title)).toEqual([
    'Keycodes that the new owner has',
    'Lockdowns in force',
  ])
  expect(blocked.areas.map(({ status }) => status)).toEqual(['not-transferred', 'not-transferred'])
  await expect(transferSite(site, to)).rejects.toThrow(`Keycodes that the new owner has: F1: ${keycode}`)

  await to.api.call(fobApi.remove, { fobId: twin.fobId })
  await to.api.call(lockdownApi.end, { lockdownId })
  const { sourceName, areas } = await transferSite(site, to)

  const { fullName } = await to.api.call(areaApi.get, { areaId: areas[1].areaId })
  expect(fullName).toMatch(new RegExp(`^Mill Estate \\(${sourceName}\\) .+ Oak$`))
  expect((await to.api.call(fobApi.list, { query: keycode })).datums).toMatchObject([
    { reference: `F1 (${sourceName})` },
  ])
  const { datums: profiles } = await to.api.call(timeProfileApi.list, { query: 'Nights' })
  expect(profiles.map(({ name }) => name)).toEqual(['Nights', `Nights (${sourceName})`])
})

test('a second site shares the calendar and the notice that came with the first', async () => {
  const [from, to] = await twoOwners()
  const sites = [await addSite(from.api, 'North'), await addSite(from.api, 'South')]
  const { holidayCalendarId } = await from.api.call(holidayCalendarApi.create, {
    name: 'Shut',
    division: 'scotland',
  })
  await to.api.call(holidayCalendarApi.create, { name: 'Shut' })
  for (const { areaId } of sites)
    await from.api.call(areaApi.setHolidayCalendar, { areaId, holidayCalendarId })
  const { pictureId } = await addNoticePicture(from.api, 40, 30)
  const areaIds = sites.map(({ areaId }) => areaId)
  await addMessage(from.api, { title: 'Bins', pictureId, publishTo: { areaIds, digitalNoticeBoardIds: [] } })

  const { sourceName } = await transferSite(sites[0], to)
  const second = await transferSite(sites[1], to)

  expect(second.findings.filter(({ kind }) => kind === 'clash')).toEqual([])
  expect((await to.api.call(holidayCalendarApi.list, { query: 'Shut' })).datums).toMatchObject([
    { name: 'Shut', sites: [] },
    { name: `Shut (${sourceName})`, sites: [{ name: 'North' }, { name: 'South' }] },
  ])
  expect((await to.api.call(noticeMessageApi.list)).datums).toMatchObject([{ title: 'Bins', siteId: null }])
  expect(await to.inDatabase(({ db }) => db.$count(noticePublication))).toBe(2)
})

test('a dry run, a stale one and a failure at the very end all change nothing', async () => {
  const [from, to] = await twoOwners()
  const { site } = await addEntrance(from.api)
  const { api } = await newStaff()
  const choices = choicesFor(site, to)
  const stale = await api.call(transferApi.dryRun, choices)
  await addActiveFob(from.api, site, { pin: '1234', personId: (await addPerson(from.api)).personId })
  await appointInstaller(from, { siteIds: [site.areaId] })
  const snapshot = () => snapshotOf(from, [from.clientId, to.clientId])
  const before = await snapshot()

  const { fingerprint } = await api.call(transferApi.dryRun, choices)
  expect((await api.send(transferApi.transfer, { ...choices, fingerprint: stale.fingerprint })).status).toBe(
    409,
  )
  const { last } = from.server.platform.manifests.findLast(({ transfer }) => transfer?.last).transfer
  const failing = () => Promise.reject(conflict('The disk is full'))
  last.push(failing)
  const failed = await api.send(transferApi.transfer, { ...choices, fingerprint }).finally(() => last.pop())

  expect(failed.body).toEqual({ error: 'The disk is full' })
  expect(await snapshot()).toEqual(before)
  await api.call(transferApi.transfer, { ...choices, fingerprint })
  expect(await snapshot()).not.toEqual(before)
})

test('only a whole site can go, and only to another client', async () => {
  const [from, to] = await twoOwners()
  const site = await addSite(from.api)
  await expect(dryRun(await addArea(from.api, site, 'Block', 'Oak'), to)).rejects.toThrow('Only a whole site')
  await expect(dryRun(site, from)).rejects.toThrow('already belongs to')
})

test('a phone, a screen and a reader’s key go on working', async () => {
  const [from, to] = await twoOwners()
  const { site, door, controller } = await addEntrance(from.api)
  const { personId } = await addPerson(from.api)
  await from.api.call(activationApi.activatePerson, { personId, areaId: site.areaId })
  const phone = await phoneOf(from, personId)
  const board = await addBoard(from.api, site)
  const { pictureId } = await addNoticePicture(from.api, 40, 30)
  await publishMessage(from.api, await addMessage(from.api, { title: 'Lift repairs', pictureId }), {
    areaIds: [site.areaId],
  })
  const screen = await addScreen(from.api, board)
  const player = await TestPlayer.playing(screen.api)
  const { secrets } = from.server.platform
  const [readerId, key] = [randomUUID(), randomBytes(16)]
  const wrappedKey = wrapKey(pinKeyFor(secrets, from.clientId), readerId, key)
  const place = {
    clientId: from.clientId,
    siteId: site.areaId,
    controllerId: controller.controllerId,
    doorId: door.doorId,
  }
  await from.inDatabase(({ db, now }) =>
    db
      .insert(reader)
      .values({ ...place, readerId, wrappedKey, name: 'In', instance: 1, direction: 'in', createdAt: now }),
  )

  await transferSite(site, to)

  expect(JSON.stringify(await phone.api.call(holderApi.home))).toContain(door.doorId)
  expect(await player.closed).not.toBe(NOT_PAIRED)
  const again = await TestPlayer.playing(screen.api)
  expect(again.titles).toEqual(['Lift repairs'])
  await again.close()
  const [moved] = await to.inDatabase(({ db }) =>
    db.select().from(reader).where(eq(reader.readerId, readerId)),
  )
  expect(unwrapKey(pinKeyFor(secrets, to.clientId), readerId, moved.wrappedKey)).toEqual(key)
})
