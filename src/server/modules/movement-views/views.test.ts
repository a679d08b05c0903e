import { expect, test } from 'vitest'
import { exportOf } from '#contracts/core/exports.ts'
import { eventApi } from '#contracts/events.ts'
import { dataSubjectApi } from '#contracts/privacy.ts'
import { REPORT_APIS } from '#contracts/report-apis.ts'
import { scheduledReportApi } from '#contracts/scheduled-reports.ts'
import { addKey } from '#testing/api-keys.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, addEntrance, reasonAt } from '#testing/doors.ts'
import { addPerson } from '#testing/records.ts'
import { aSchedule, runReports } from '#testing/scheduled-reports.ts'
import { newTenant } from '#testing/tenant.ts'

test("each way of singling out a person's movements is recorded once an hour, and a general list is not", async () => {
  const nextHour = Math.ceil(Date.now() / 3_600_000) * 3_600_000
  const tenant = await newTenant()
  const { api } = tenant
  const { site, door } = await addEntrance(api)
  const residents = []
  for (const surname of ['Watched', 'Other']) {
    const { personId } = await addPerson(api, { firstName: 'Wendy', surname })
    const fob = await addActiveFob(api, site, { personId })
    await reasonAt(api, door, { keycode: fob.keycode })
    residents.push({ personId, fobId: fob.fobId })
  }
  const [{ personId, fobId }, other] = residents
  const period = 'last-24-hours'
  const { eventId } = (await api.call(eventApi.list, {})).datums.find((it) => it.personId === personId)
  const schedule = aSchedule({
    reportType: 'event',
    emailOwner: true,
    isPaused: true,
    filters: { period, personId },
  })
  const ways = {
    'by person': (as) => as.call(eventApi.list, { personId }),
    'by fob': (as) => as.call(eventApi.log, { fobId }),
    'by search': (as) => as.call(eventApi.list, { query: 'watched' }),
    'one event': (as) => as.call(eventApi.get, { eventId }),
    report: (as) => as.call(REPORT_APIS.event.list, { period, personId }),
    'report file': (as) => as.call(REPORT_APIS.event.file, { period, fobId, format: 'csv' }),
    'searched file': (as) => as.call(exportOf(eventApi.list), { query: 'watched', format: 'csv' }),
    everyone: (as) => Promise.all([as.call(eventApi.list, {}), as.call(eventApi.list, { query: 'wendy' })]),
  }
  clock.set(new Date(nextHour + 52 * 60_000).toISOString())
  const viewers = {}
  for (const [displayName, look] of Object.entries(ways)) {
    viewers[displayName] = (await tenant.addUser({ displayName })).api
    for (let refresh = 0; refresh < 2; refresh++) await look(viewers[displayName])
  }
  await ways['by person']((await addKey({ api: viewers.everyone }, ['EVENT_READ'], { name: 'Housing' })).api)
  const owner = (await tenant.addUser({ displayName: 'schedule' })).api
  const { scheduledReportId } = await owner.call(scheduledReportApi.create, schedule)
  await owner.call(scheduledReportApi.run, { scheduledReportId })
  await runReports(tenant.server)

  const viewsOf = async (id, as = owner) =>
    (await as.call(dataSubjectApi.views, { personId: id })).datums
      .map((it) => `${it.viewerName}: ${it.kind}`)
      .toSorted()
  expect(await viewsOf(personId)).toEqual([
    'Housing (API key): events',
    'by fob: events',
    'by person: events',
    'by search: events',
    'one event: event',
    'report file: file',
    'report: report',
    'schedule: schedule',
    'searched file: file',
  ])
  expect(await viewsOf(other.personId)).toEqual([])

  clock.advance(10 * 60_000)
  await ways['by person'](viewers['by person'])
  expect(
    (await viewsOf(personId, viewers['by person'])).filter((it) => it === 'by person: events'),
  ).toHaveLength(2)
})
