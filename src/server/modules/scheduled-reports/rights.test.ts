import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { alertPersonApi } from '#contracts/alert-people.ts'
import { fobApi } from '#contracts/fobs.ts'
import { everyVerb } from '#contracts/permissions.ts'
import { relationshipApi } from '#contracts/relationships.ts'
import { roleApi } from '#contracts/roles.ts'
import { scheduledReportApi as reports } from '#contracts/scheduled-reports.ts'
import { userApi } from '#contracts/users.ts'
import { addAlertPerson } from '#testing/alerts.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addSite, newKeycode } from '#testing/records.ts'
import { guestOf, switchTo } from '#testing/relationships.ts'
import { aSchedule, runReports, runsOf } from '#testing/scheduled-reports.ts'
import { newTenant } from '#testing/tenant.ts'
import { roleNamed } from '#testing/users.ts'

const SCHEDULING = [...everyVerb('SCHEDULEDREPORT'), 'ALERTPERSON_READ', 'EVENT_READ', 'FOB_READ']
const SEVEN = '2031-01-06T07:00Z'

beforeEach(() => clock.set('2031-01-06T06:00Z'))

async function newClient() {
  const admin = await newTenant()
  const { server, clientId } = admin
  onTestFinished(() => server.database.query('delete from scheduled_report where client_id = $1', [clientId]))
  const manager = await addAlertPerson(admin)
  return {
    ...admin,
    manager,
    async schedule({ api }, fields) {
      const usual = { name: 'Check', alertPersonIds: [manager.alertPersonId] }
      return {
        scheduledReportId: (await api.call(reports.create, aSchedule({ ...usual, ...fields })))
          .scheduledReportId,
      }
    },
  }
}

const allow =
  (permissions) =>
  async ({ api }, { username }) =>
    api.call(roleApi.update, { roleId: (await roleNamed(api, username)).roleId, permissions })

test.each([
  ['has been disabled', ({ api }, { userId }) => api.call(userApi.update, { userId, isDisabled: true })],
  ['has been deleted', ({ api }, { userId }) => api.call(userApi.remove, { userId })],
  ['may no longer see this report', allow(SCHEDULING.filter((it) => it !== 'FOB_READ'))],
  ['may no longer use scheduled reports', allow(['FOB_READ'])],
  [
    'is now limited to some sites',
    async ({ api }, { userId }) =>
      api.call(userApi.update, { userId, siteIds: [(await addSite(api, 'Oak')).areaId] }),
  ],
])('an owner who %s sends no data, and an administrator takes over', async (cause, demote) => {
  const client = await newClient()
  const { api, server, manager } = client
  const owner = await client.addUser({ permissions: SCHEDULING, displayName: 'Olive' })
  const key = await client.schedule(owner)
  await demote(client, owner)
  const problem = `Its owner, Olive, ${cause}`
  expect((await api.call(reports.preview, key)).obstacle).toBe(problem)

  await runReports(server, SEVEN)
  expect(await runsOf(api, key)).toMatchObject([{ status: 'failed', problem, rowCount: null }])
  const [toManager] = await manager.mail()
  expect(toManager.subject).toBe('Not sent: Check, 06/01/2031')
  expect(toManager.attachments).toBeUndefined()
  expect((await messagesTo(server, client.email))[0].paragraphs).toContain(`${problem}.`)

  expect(await api.call(reports.takeOver, key)).toMatchObject({ isMine: true, ownerName: 'Test User' })
  await runReports(server, '2031-01-07T07:00Z')
  expect((await manager.subjects()).at(-1)).toBe('Check, 07/01/2031')
})

test("a managing firm's schedule stops with its relationship, and the firm is sent nothing more", async () => {
  const client = await newClient()
  const firm = await guestOf(client, 'managing')
  await switchTo(firm, client)
  const key = await client.schedule(firm, { emailOwner: true })
  await runReports(client.server, SEVEN)
  await client.api.call(relationshipApi.end, { relationshipId: firm.relationshipId })
  const soFar = await messagesTo(client.server, firm.email)
  expect(soFar.map((it) => it.subject)).toContain('Check, 06/01/2031')

  await runReports(client.server, '2031-01-07T07:00Z')
  expect((await runsOf(client.api, key))[0].problem).toMatch(/no longer has access to this account$/)
  expect(await messagesTo(client.server, firm.email)).toEqual(soFar)
})

test('a locked-out account sends no report, and only its users are told why', async () => {
  const client = await newClient()
  const { server, clientId, email, manager } = client
  await client.schedule(client, { reportType: 'roll-call' })
  await server.database.query('update client set locked_out_for_non_payment = true where client_id = $1', [
    clientId,
  ])
  await runReports(server, SEVEN)
  const toAdministrator = await messagesTo(server, email)
  expect(toAdministrator).toHaveLength(1)
  expect(toAdministrator[0].paragraphs).toContain('This account is locked for non-payment.')
  expect(await manager.subjects()).toEqual(['Not sent: Check, 06/01/2031'])
  expect(JSON.stringify(await manager.mail())).not.toContain('payment')
})

test('someone who may not read a report cannot schedule, change, run, take or redirect it', async () => {
  const client = await newClient()
  const key = await client.schedule(client, { reportType: 'time-and-attendance' })
  const { api } = await client.addUser({ permissions: [...SCHEDULING, 'ALERTPERSON_EDIT'] })
  const own = await client.schedule({ api }, { name: 'Own' })
  const { alertPersonId } = client.manager
  const attempts = [
    [reports.create, aSchedule({ reportType: 'time-and-attendance', emailOwner: true })],
    [reports.update, { ...own, reportType: 'time-and-attendance' }],
    [reports.update, { ...key, emailOwner: true }],
    [reports.run, key],
    [reports.takeOver, key],
    [reports.preview, key],
    [alertPersonApi.update, { alertPersonId, email: 'me@example.org' }],
  ]
  const refused = { status: 403, error: 'You need the ATTENDANCE_READ permission to do this' }
  for (const [endpoint, input] of attempts) expect(await api.refusal(endpoint, input)).toEqual(refused)
  expect((await api.call(reports.get, key)).can).toEqual({ edit: false, delete: true, preview: false })
  expect((await api.call(alertPersonApi.update, { alertPersonId, name: 'Renamed' })).name).toBe('Renamed')
})

test('changing what is sent or adding to whom makes the editor its owner, and the old owner is told', async () => {
  const client = await newClient()
  const { api, server, manager } = client
  const { alertPersonId } = await addAlertPerson(client)
  const olive = await client.addUser({ permissions: SCHEDULING, displayName: 'Olive' })
  const key = await client.schedule(olive, { emailOwner: true })
  const ownerAfter = async (editor, changes) =>
    (await editor.call(reports.update, { ...key, ...changes })).ownerName

  const harmless = { name: 'Renamed', format: 'pdf', isPaused: true, filters: {}, alertPersonIds: [] }
  expect(await ownerAfter(api, harmless)).toBe('Olive')
  expect(await messagesTo(server, olive.email)).toEqual([])
  expect(await ownerAfter(api, { alertPersonIds: [manager.alertPersonId, alertPersonId] })).toBe('Test User')
  expect(await messagesTo(server, olive.email)).toMatchObject([
    { subject: 'You will no longer be sent Renamed' },
  ])
  expect(await ownerAfter(olive.api, { filters: { query: 'flat' } })).toBe('Olive')
})

test("a site's staff see only its schedules, and its alert people are sent only its rows", async () => {
  const client = await newClient()
  const { api, server, manager } = client
  const [oak, elm] = [await addSite(api, 'Oak'), await addSite(api, 'Elm')]
  for (const { siteId, name } of [oak, elm])
    await api.call(fobApi.create, {
      keycode: newKeycode(),
      reference: `${name} fob`,
      siteId,
      validTo: '2030-12-01',
    })
  const oakWarden = await addAlertPerson(client, { name: 'Oak warden', siteId: oak.siteId })
  const elmWarden = await addAlertPerson(client, { siteId: elm.siteId })
  const toOak = { alertPersonIds: [oakWarden.alertPersonId] }

  const notHers = 'Oak warden belongs to one site, and can only be sent a report that is kept to that site'
  for (const siteId of [null, elm.siteId])
    expect(await api.refusal(reports.create, aSchedule({ ...toOak, siteId }))).toEqual(
      problemWith('alertPersonIds', notHers),
    )
  await client.schedule(client, { name: 'Everywhere' })
  const oaks = await client.schedule(client, { name: 'Oak only', siteId: oak.siteId, ...toOak })
  expect(await api.refusal(reports.update, { ...oaks, siteId: null })).toEqual(
    problemWith('alertPersonIds', notHers),
  )

  await runReports(server, SEVEN)
  const fobsIn = async (person) =>
    atob((await person.mail())[0].attachments[0].base64)
      .match(/(Oak|Elm) fob/g)
      .toSorted()
  expect(await fobsIn(oakWarden)).toEqual(['Oak fob'])
  expect(await fobsIn(manager)).toEqual(['Elm fob', 'Oak fob'])

  const staff = (await client.addUser({ siteIds: [oak.siteId] })).api
  expect((await staff.call(reports.list)).datums).toMatchObject([{ name: 'Oak only' }])
  expect((await staff.call(reports.runs)).datums).toMatchObject([
    { name: 'Oak only', recipients: [{ state: 'held' }] },
  ])
  expect(
    await staff.refusal(reports.create, aSchedule({ alertPersonIds: [elmWarden.alertPersonId] })),
  ).toEqual(problemWith('alertPersonIds', 'Alert person not found'))
  expect((await staff.refusal(reports.update, { ...oaks, filters: { siteId: elm.siteId } })).status).toBe(422)
  const own = await staff.call(reports.create, aSchedule({ emailOwner: true }))
  expect(own.siteName).toBe('Oak')
  await staff.call(reports.run, { scheduledReportId: own.scheduledReportId })
  await runReports(server)
  expect(await runsOf(staff, own)).toMatchObject([{ status: 'sent', rowCount: 1 }])
})

test('an alert person cannot be edited or deleted out of a report, and is left out if it happens anyway', async () => {
  const client = await newClient()
  const { api, server, manager } = client
  const { alertPersonId, name } = manager
  const { siteId } = await addSite(api, 'Oak')
  const key = await client.schedule(client, { emailOwner: true })
  expect(await api.refusal(alertPersonApi.update, { alertPersonId, email: null })).toEqual(
    problemWith('email', `${name} is sent a scheduled report, and so needs an e-mail address`),
  )
  expect(await api.refusal(alertPersonApi.update, { alertPersonId, siteId })).toEqual(
    problemWith('siteId', `${name} is sent a scheduled report that is not kept to that site`),
  )
  expect(await api.call(alertPersonApi.usage, manager)).toEqual({
    uses: [
      {
        count: 1,
        what: 'scheduled report',
        examples: [
          expect.objectContaining({ url: expect.stringContaining('/monitoring/scheduled-report/') }),
        ],
      },
    ],
  })
  expect((await api.refusal(alertPersonApi.remove, { alertPersonId })).status).toBe(409)

  await server.database.query('update alert_person set site_id = $1 where alert_person_id = $2', [
    siteId,
    alertPersonId,
  ])
  await runReports(server, SEVEN)
  expect(await manager.mail()).toEqual([])
  expect((await runsOf(api, key))[0].recipients).toMatchObject([
    { name, state: null, problem: expect.stringContaining('belongs to one site') },
    { name: 'Test User', state: 'held' },
  ])
})
