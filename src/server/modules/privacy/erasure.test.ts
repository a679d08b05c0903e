import { randomUUID } from 'node:crypto'
import { sql } from 'drizzle-orm'
import { expect, onTestFinished, test, vi } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import { attendanceApi } from '#contracts/attendance.ts'
import { auditApi } from '#contracts/audit.ts'
import { eventApi } from '#contracts/events.ts'
import { fobApi } from '#contracts/fobs.ts'
import { holderInvitationApi } from '#contracts/holder-invitations.ts'
import { personApi } from '#contracts/people.ts'
import { personImportApi } from '#contracts/person-imports.ts'
import { consentApi, personPictureApi } from '#contracts/person-privacy.ts'
import { clientExportApi, dataSubjectApi } from '#contracts/privacy.ts'
import { REPORT_APIS } from '#contracts/report-apis.ts'
import { rollCallApi } from '#contracts/roll-calls.ts'
import { scheduledReportApi } from '#contracts/scheduled-reports.ts'
import { userLinkApi } from '#contracts/user-links.ts'
import { zoneApi } from '#contracts/zones.ts'
import { sealAuditEntries, verifyChain } from '#modules/audit/index.ts'
import { retention } from '#schema/retention.ts'
import { addGateway, LocalAgent } from '#testing/agents.ts'
import { addAlertPerson } from '#testing/alerts.ts'
import { formWith } from '#testing/api.ts'
import { addBadgeDesign, printBadges, staffIn } from '#testing/badges.ts'
import { addCamera, aPlan, blankPhotographer, stillOf } from '#testing/cameras.ts'
import { addActiveFob, addEntrance, eventsAt, reasonAt } from '#testing/doors.ts'
import { phoneOf } from '#testing/holder.ts'
import { holderOf, inHours } from '#testing/invitations.ts'
import { issuePhone } from '#testing/phones.ts'
import { erasureReaches, scanFor, unzipped } from '#testing/privacy.ts'
import { addController, addDoor, addFob, addPerson, addSite } from '#testing/records.ts'
import { aSchedule, runReports } from '#testing/scheduled-reports.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'
import { transferSite } from '#testing/transfer.ts'
import { advanceErasures } from './erase-person.ts'

const HERS =
  /Żofia|Quillfeather|Maidenhythe|zq1?@example|7700900461|07700 900461|C0FFEE77|ZQ71ERA|TEN-90417|Her Own Phone|Aunt Perpetua|Hip operation/i

/** A resident with every kind of record, and a neighbour, at a door with a real agent and a camera. */
async function aFullLife() {
  const server = await startTestServer()
  onTestFinished(() => server.stop())
  const tenant = await newTenant(server, { holdersMayInvite: true })
  const { api } = tenant
  const site = await addSite(api)
  const { siteId } = site
  const { commDeviceId, code } = await addGateway(api, site)
  const door = await addDoor(api, site, await addController(api, site, { commDeviceId, name: 'Porch' }), {
    readsOut: true,
  })
  const { doorId } = door
  await addCamera(api, site, { commDeviceId, doorIds: [doorId] })
  const { zoneId } = await api.call(zoneApi.create, {
    name: 'Inside',
    siteId,
    doorIds: [doorId],
    timeAndAttendance: true,
  })
  const local = await LocalAgent.start(api.url, code, { photographer: blankPhotographer })
  onTestFinished(() => local.stop())
  await vi.waitUntil(() => local.agent.cameras.settings.length > 0, 15_000)

  const csv = 'First name,Surname,E-mail,Mobile\nŻofia,Maidenhythe,zq1@example.org,07700 900461\n'
  await api.call(personImportApi.run, {}, formWith('Żofia Maidenhythe.csv', csv))
  const [{ personId }] = (await api.call(personApi.list, {})).datums
  await api.call(personApi.update, {
    personId,
    externalId: 'TEN-90417',
    surname: 'Quillfeather',
    email: 'zq@example.org',
  })
  await api.call(personPictureApi.set, { personId }, aPlan(40, 50))
  await api.call(consentApi.record, { personId, purpose: 'other', details: 'Hip operation' })
  await api.call(activationApi.activatePerson, { personId, areaId: site.areaId })
  await reasonAt(api, door, { keycode: 'C0FFEE77' })
  const { fobId } = await addFob(api, { personId, keycode: 'C0FFEE77', pin: '739104' })
  await api.call(fobApi.create, { personId, kind: 'plate', numberPlate: 'ZQ71ERA' })
  await issuePhone(tenant, personId, { by: 'email' }).then((it) =>
    api.call(fobApi.remove, { fobId: it.fobId }),
  )
  const phone = await phoneOf(tenant, personId)
  await server.database.query(`update phone_credential set device_name = 'Her Own Phone'`)
  const alertPerson = await addAlertPerson(tenant, { name: 'Żofia Quillfeather', email: 'zq@example.org' })
  await api.call(userLinkApi.create, {
    personId,
    userId: tenant.userId,
    alertPersonId: alertPerson.alertPersonId,
  })
  await api.call(alertTriggerApi.create, {
    name: 'Żofia Quillfeather goes out',
    fobId,
    eventTypes: ['access-granted'],
    alertPersonIds: [alertPerson.alertPersonId],
  })

  const neighbour = await addPerson(api, { firstName: 'Noor', surname: 'Nextdoor' })
  await reasonAt(api, door, {
    keycode: (await addActiveFob(api, site, { personId: neighbour.personId })).keycode,
  })
  expect(await reasonAt(api, door, { keycode: 'C0FFEE77' })).toBe('granted')
  await stillOf(api, doorId, 'access-granted')
  const invitation = await phone.api.call(holderInvitationApi.create, {
    name: 'Aunt Perpetua',
    doorIds: [doorId],
    validTo: inHours(2),
  })
  await holderOf(invitation).unlock(door)
  await api.call(rollCallApi.begin, { siteId })
  await api.call(attendanceApi.addPassage, {
    zoneId,
    personId,
    direction: 'in',
    time: '2025-03-03T09:00',
    reason: 'Hip operation',
  })
  await api.call(REPORT_APIS.event.file, { personId, period: 'last-24-hours', format: 'csv' })
  for (const filters of [{ personId }, {}]) {
    const schedule = aSchedule({
      reportType: 'event',
      format: 'xlsx',
      emailOwner: true,
      isPaused: true,
      filters: { period: 'last-24-hours', ...filters },
    })
    await api.call(scheduledReportApi.run, {
      scheduledReportId: (await api.call(scheduledReportApi.create, schedule)).scheduledReportId,
    })
  }
  await runReports(server)
  await api.call(clientExportApi.start, {})
  const staff = await staffIn(tenant)
  await printBadges(staff, await addBadgeDesign(staff.api), { kind: 'everyone' })
  await sealAuditEntries.run(server.platform, {})
  return { ...tenant, local, door, personId, neighbour }
}

test('everything held on a person is exported, and after an erasure no table, file or agent holds any of it', async () => {
  const life = await aFullLife()
  const { api, server, local, door, personId, clientId } = life
  const scan = (pattern) => scanFor(server, pattern, local.folder)

  const archive = unzipped(await api.call(dataSubjectApi.file, { personId }))
  const { sections } = JSON.parse(archive['data.json'].toString())
  expect(sections['Personal details']).toMatchObject([
    { Surname: 'Quillfeather', 'E-mail': 'zq@example.org' },
  ])
  expect(sections['Door events']).toMatchObject([{ Presented: 'C0FFEE77', Door: door.name }])
  expect(Object.keys(sections).filter((label) => sections[label].length > 0)).toEqual(
    expect.arrayContaining([
      'Consents',
      'Fobs and other credentials',
      'Where they have access',
      'Phones',
      'Messages',
      'Camera stills',
      'Roll calls',
      'Invitations that they gave',
      'Corrections to their attendance',
      'Changes to their records',
      'Who viewed their movements',
    ]),
  )
  const picture = sections['Personal details'][0].Picture
  expect(Object.keys(archive)).toEqual(['read-me.html', 'data.json', picture])
  const page = archive['read-me.html'].toString()
  expect(page).toContain(`<img src="${picture}"`)
  expect(page).toContain('Maidenhythe')
  expect(page + archive['data.json'].toString()).not.toMatch(/Nextdoor|Aunt Perpetua|\b739104\b|sealed|hash/i)
  expect(Object.keys(unzipped(await api.call(dataSubjectApi.file, { personId, stills: true })))).toHaveLength(
    4,
  )

  expect(await scan(HERS)).toEqual(
    expect.arrayContaining([
      'person',
      'fob',
      'consent',
      'event',
      'audit_entry',
      'access_version',
      'access_entry',
      'outbox_message',
      'import_run',
      'roll_call_entry',
      'attendance_correction',
      'door_unlock_invitation',
      'phone_credential',
      'alert_person',
      'alert_trigger',
      'stored PDF',
      'stored PK',
      'agent lists.log',
      'agent journal',
    ]),
  )
  expect(await scan(new RegExp(personId))).toContain('agent presence.log')
  const { rows: pictures } = await server.database.query('select file_id from file where person_id = $1', [
    personId,
  ])
  expect(pictures).toHaveLength(2)
  const preview = await api.call(dataSubjectApi.get, { personId })
  expect(preview).toMatchObject({
    name: 'Żofia Quillfeather',
    controllerCount: 1,
    userName: 'Test User',
    erasure: null,
  })
  expect(preview.holdings).toContainEqual({ label: 'Fobs and other credentials', count: 3, fate: 'deleted' })

  // The agent is offline, and lets her in once more.
  await local.disconnect()
  await api.call(dataSubjectApi.erase, { personId, reference: 'DSR-12, Żofia Quillfeather' })
  expect((await api.call(fobApi.list, {})).datums).toMatchObject([{ personId: life.neighbour.personId }])
  const present = () =>
    local.agent.perform({
      kind: 'present',
      doorId: door.doorId,
      presented: { keycode: 'C0FFEE77', direction: 'in' },
    })
  expect(await present()).toMatchObject({ reason: 'granted' })
  expect(await erasureReaches(life, personId, 'waiting')).toMatchObject({
    reference: 'DSR-12, [erased]',
    waitingFor: [{ name: 'Porch' }],
  })
  local.connect()
  await erasureReaches(life, personId, 'done')

  expect(await scan(HERS)).toEqual([])
  expect((await scan(new RegExp(personId))).filter((place) => /^(agent|stored|event)/.test(place))).toEqual(
    [],
  )
  for (const { file_id } of pictures)
    await expect(server.platform.files.get(file_id)).rejects.toThrow('ENOENT')
  expect(await scan(/Nextdoor/)).toEqual(
    expect.arrayContaining(['person', 'event', 'audit_entry', 'roll_call_entry']),
  )
  const granted = (await eventsAt(api, door)).filter((it) => it.granted)
  expect(granted.map((it) => it.personName)).toEqual([null, null, null, 'Noor Nextdoor'])
  await sealAuditEntries.run(server.platform, {})
  expect(await verifyChain(server.platform, clientId)).toMatchObject({ problems: [] })

  // What the agent rewrote is whole.
  await local.restart()
  expect(await present()).toMatchObject({ reason: 'unknown-credential' })
  expect([...local.agent.lists.values()][0].fobCount).toBe(1)
}, 120_000)

async function aResident(tenant, site, door, fields = {}) {
  const { personId } = await addPerson(tenant.api, { firstName: 'John', surname: 'Smith', ...fields })
  const fob = await addActiveFob(tenant.api, site, { personId })
  await reasonAt(tenant.api, door, { keycode: fob.keycode })
  return { personId, fobId: fob.fobId }
}

test('someone whose record was deleted is found and erased, after a crash too, and their namesake is untouched', async () => {
  const tenant = await newTenant()
  const { api, server } = tenant
  const { site, door } = await addEntrance(api)
  const namesake = await aResident(tenant, site, door)
  const { personId, fobId } = await aResident(tenant, site, door)
  await api.call(fobApi.remove, { fobId })
  await api.call(personApi.remove, { personId })
  const { datums } = await api.call(dataSubjectApi.list, { query: 'smith' })
  expect(datums.filter((it) => it.leftAt)).toMatchObject([{ personId, name: 'John Smith' }])
  expect((await api.call(dataSubjectApi.get, { personId })).holdings).toContainEqual({
    label: 'Door events',
    count: 1,
    fate: 'anonymised',
  })

  const first = await api.call(dataSubjectApi.erase, { personId })
  expect(await api.call(dataSubjectApi.erase, { personId })).toMatchObject({ erasureId: first.erasureId })
  // It dies half way, and its place in the queue is lost too.
  const crash = {
    name: 'crash',
    personalData: { crash: { erase: () => Promise.reject(new Error('Killed')) } },
  }
  const { manifests } = server.platform
  await advanceErasures.run({ ...server.platform, log: { error() {} }, manifests: [...manifests, crash] }, {})
  await server.database.query(`delete from pgboss.job where name = 'advance-erasures'`)
  expect((await api.call(dataSubjectApi.get, { personId })).erasure).toMatchObject({ state: 'erasing' })
  expect((await api.call(eventApi.list, { personId })).datums).toHaveLength(1)
  await erasureReaches(tenant, personId, 'done')

  const reads = (await api.call(eventApi.list, { granted: true })).datums
  expect(reads).toMatchObject([
    { personId: null, fobId: null, keycode: null, personName: null },
    { ...namesake, personName: 'John Smith' },
  ])
  expect((await api.call(auditApi.list, { recordId: namesake.personId })).datums).toMatchObject([
    { label: 'John Smith' },
  ])
  expect((await api.call(dataSubjectApi.list, {})).datums).toMatchObject([{ personId: namesake.personId }])
  expect((await api.call(dataSubjectApi.erasures, {})).datums).toMatchObject([
    { state: 'done', waitingFor: [] },
  ])
  expect(await api.refusal(dataSubjectApi.file, { personId })).toMatchObject({ status: 404 })
  const past = await api.call(REPORT_APIS['area-access'].list, {
    areaId: site.areaId,
    at: reads[0].receivedAt,
  })
  expect(JSON.stringify(past.datums.filter((it) => it.personId !== namesake.personId))).not.toContain('Smith')
})

test('a hold refuses an erasure and says why', async () => {
  const { api, clientId, inDatabase } = await newTenant()
  const { personId } = await addPerson(api)
  await inDatabase(async ({ db, now }) => {
    await db.execute(sql`delete from retention`)
    await db
      .insert(retention)
      .values({ clientId, stillDays: 30, heldAt: now, heldBy: 'Counsel', holdReason: 'A court case' })
  })
  expect(await api.refusal(dataSubjectApi.erase, { personId })).toEqual({
    status: 409,
    error: 'Nobody can be erased while history is on hold: A court case',
  })
  expect(await api.call(dataSubjectApi.get, { personId })).toMatchObject({
    holdReason: 'A court case',
    isFormer: false,
  })
  expect(await api.refusal(dataSubjectApi.get, { personId: randomUUID() })).toMatchObject({ status: 404 })
})

test("erasing someone who went with a site clears the old owner's history and leaves the new owner's record", async () => {
  const [from, to] = [await newTenant(), await newTenant()]
  const { site, door } = await addEntrance(from.api)
  const { personId, fobId } = await aResident(from, site, door)
  await transferSite(site, to)
  expect(await from.api.call(dataSubjectApi.get, { personId })).toMatchObject({
    isFormer: true,
    wasTransferred: true,
  })

  await from.api.call(dataSubjectApi.erase, { personId })
  await erasureReaches(from, personId, 'done')
  const { rows } = await from.inDatabase(({ db }) =>
    db.execute(sql`
    select details::text from event union all select details::text from audit_entry union all select details::text from access_version`),
  )
  expect(JSON.stringify(rows)).not.toContain('Smith')
  expect(await to.api.call(fobApi.get, { fobId })).toMatchObject({
    personId,
    personName: 'John Smith',
    status: 'live',
  })
})
