import { expect, onTestFinished, test, vi } from 'vitest'
import { scheduledReportApi as reports } from '#contracts/scheduled-reports.ts'
import { userApi } from '#contracts/users.ts'
import { Api } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { freshDatabase } from '#testing/databases.ts'
import { messagesTo } from '#testing/outbox.ts'
import { aSchedule, runReports, runsOf } from '#testing/scheduled-reports.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'
import { performRun } from './perform-run.ts'
import { claimRun, queueSchedule } from './queue.ts'
import { reportOf } from './reports.ts'
import { runDueReports } from './runner.ts'

async function start(settings) {
  const server = await startTestServer(settings)
  onTestFinished(server.stop)
  return server
}

async function newSchedule(now, fields = {}, server?) {
  clock.set(now)
  const owner = await newTenant(server)
  const report = await owner.api.call(
    reports.create,
    aSchedule({ name: 'Check', emailOwner: true, ...fields }),
  )
  const key = { scheduledReportId: report.scheduledReportId }
  if (!server) onTestFinished(() => owner.api.send(reports.remove, key))
  return {
    ...owner,
    key,
    edit: (changes) => owner.api.call(reports.update, { ...key, ...changes }),
    runs: async () =>
      (await runsOf(owner.api, key)).map((it) => `${it.dueAt.slice(5, 16)} ${it.status}`).toReversed(),
    subjects: async (on = owner.server) =>
      (await messagesTo(on, owner.email)).map((it) => it.subject).toReversed(),
    /** As an instance does before it makes the report. */
    async claim(this: void, at) {
      const run = await owner.server.platform.transactions.acrossClients('test', async (work) => {
        const then = { ...work, now: new Date(at).toISOString() }
        await queueSchedule(then, report.scheduledReportId)
        return claimRun(then)
      })
      clock.set(at)
      return run
    },
  }
}

/** Has `meanwhile` happen each time that the report of expired fobs is being made. */
function during(meanwhile) {
  const report = reportOf('expired-token')
  const document = report.document.bind(report)
  const spy = vi.spyOn(report, 'document').mockImplementation(async (reader, query) => {
    await meanwhile(reader)
    return document(reader, query)
  })
  onTestFinished(() => spy.mockRestore())
  return spy
}

const daily = (time) => ({ schedule: { frequency: 'daily', time } })

test.each([
  ['go forward', '2031-03-29T12:00Z', ['03-30T01:30 sent', '03-31T00:30 sent']],
  ['go back', '2031-10-25T12:00Z', ['10-26T00:30 sent', '10-27T01:30 sent']],
])('01:30 comes once on the night that the clocks %s', async (_, noon, expected) => {
  const { server, runs, subjects } = await newSchedule(noon, daily('01:30'))
  for (const hours of [12, 12.5, 13, 13.5, 14, 14.5, 36.5, 37.5, 38])
    await runReports(server, new Date(Date.parse(noon) + hours * 3_600_000).toISOString())
  expect(await runs()).toEqual(expected)
  expect(await subjects()).toHaveLength(2)
})

test('moving the time, or pausing and resuming, never gives a day a second run', async () => {
  const { server, edit, runs } = await newSchedule('2031-01-06T06:00Z')
  await runReports(server, '2031-01-06T07:00Z')
  expect((await edit(daily('09:00'))).nextRunAt).toBe('2031-01-07T09:00:00.000Z')
  expect((await edit({ isPaused: true })).nextRunAt).toBeNull()
  await edit({ isPaused: false })
  await runReports(server, '2031-01-06T09:00Z')
  await edit({ isPaused: true })
  await runReports(server, '2031-01-09T08:00Z')
  await edit({ isPaused: false })
  await runReports(server, '2031-01-09T09:00Z')
  expect(await runs()).toEqual(['01-06T07:00 sent', '01-09T09:00 sent'])
})

test('an edit made just as a slot comes does not lose it', async () => {
  const { server, edit, runs } = await newSchedule('2031-01-06T06:00Z')
  clock.set('2031-01-06T07:00:01Z')
  await edit(daily('06:00'))
  await runReports(server)
  expect(await runs()).toEqual(['01-06T07:00 sent'])
})

test('after an outage the latest slot is sent once, late, and the rest are recorded as missed', async () => {
  const settings = await freshDatabase()
  const first = await start(settings)
  const { api, email, key, claim, subjects } = await newSchedule('2031-01-06T06:00Z', {}, first)
  await claim('2031-01-06T07:00Z')
  await first.stop()

  clock.set('2031-01-09T11:00Z')
  const second = await start(settings)
  await expect.poll(() => subjects(second), { timeout: 10_000 }).toEqual(['Late: Check, 09/01/2031'])
  const runs = await runsOf(new Api(second.url, api.token), key)
  expect(runs.map((it) => it.status)).toEqual(['sent', 'missed', 'missed', 'missed'])
  const [{ paragraphs }] = await messagesTo(second, email)
  expect(paragraphs).toContain('The 3 before it were missed, as the server was not running.')
  await second.stop()

  const third = await start(settings)
  await runReports(third)
  expect(await subjects(third)).toHaveLength(1)
})

test('a run whose instance dies is made by another, and the first cannot send it too if it wakes', async () => {
  const { server, api, key, claim, runs, subjects } = await newSchedule('2031-01-06T06:00Z')
  const stalled = await claim('2031-01-06T07:00Z')
  await runDueReports(server.platform)
  expect(await runs()).toEqual(['01-06T07:00 running'])
  expect(await api.refusal(reports.run, key)).toEqual({ status: 409, error: 'Check is already running' })

  await runReports(server, '2031-01-06T07:04Z')
  await performRun(server.platform, stalled)
  expect(await runs()).toEqual(['01-06T07:00 sent'])
  expect(await subjects()).toEqual(['Check, 06/01/2031'])
})

test('a run that is stopped with its server is put back at once', async () => {
  const { server, claim, subjects } = await newSchedule('2031-01-06T06:00Z')
  await performRun(server.platform, await claim('2031-01-06T07:00Z'), AbortSignal.abort())
  await runReports(server)
  expect(await subjects()).toEqual(['Check, 06/01/2031'])
})

test('a report that keeps breaking is tried three times, and then its owner is told', async () => {
  const { server, runs, subjects } = await newSchedule('2031-01-06T06:00Z')
  const logged = vi.spyOn(server.platform.log, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  const tries = during(() => Promise.reject(new Error('Broken')))
  for (const minute of [0, 2, 4, 6, 8]) await runReports(server, `2031-01-06T07:0${minute}Z`)
  expect(tries).toHaveBeenCalledTimes(3)
  expect(await runs()).toEqual(['01-06T07:00 failed'])
  expect(await subjects()).toEqual(['Not sent: Check, 06/01/2031'])
})

test('a slow report holds up no other', async () => {
  const slow = await newSchedule('2031-01-06T06:00Z')
  const quick = await newSchedule('2031-01-06T06:00Z', { reportType: 'unused-token' })
  let release
  during(() => new Promise((resolve) => (release = resolve)))
  await slow.api.call(reports.run, slow.key)
  await expect.poll(() => release, { timeout: 10_000 }).toBeDefined()
  await quick.api.call(reports.run, quick.key)
  await expect.poll(quick.subjects, { timeout: 10_000 }).toHaveLength(1)
  expect(await slow.runs()).toEqual(['01-06T06:00 running'])
  release()
  await expect.poll(slow.subjects, { timeout: 10_000 }).toHaveLength(1)
})

test('a report is not sent if its owner is disabled while it is being made', async () => {
  const { server, api, key, userId, addUser, subjects } = await newSchedule('2031-01-06T06:00Z')
  const other = await addUser()
  onTestFinished(() => other.api.send(reports.remove, key))
  during(() => other.api.call(userApi.update, { userId, isDisabled: true }))
  await api.call(reports.run, key)
  await runReports(server)
  expect(await runsOf(other.api, key)).toMatchObject([{ problem: 'Its owner, Test User, has been disabled' }])
  expect(await subjects()).toEqual([])
})

test('a report whose schedule is changed while it is being made is made again', async () => {
  const { server, email, edit } = await newSchedule('2031-01-06T06:00Z')
  during(() => edit({ reportType: 'unused-token' }))
  await runReports(server, '2031-01-06T07:00Z')
  expect(await messagesTo(server, email)).toMatchObject([
    { attachments: [{ fileName: 'Unused fobs 2031-01-06.csv' }] },
  ])
})

test.runIf(process.env.LINTEL_TEST_DATABASE_URL)(
  'two instances send each slot once between them',
  async () => {
    const settings = await freshDatabase()
    const servers = [await start(settings), await start(settings)]
    const schedules = []
    for (let count = 0; count < 5; count++)
      schedules.push(await newSchedule('2031-01-06T06:00Z', {}, servers[0]))
    for (const day of ['06', '07', '08']) {
      clock.set(`2031-01-${day}T07:00Z`)
      await Promise.all([...servers, ...servers].map((server) => runReports(server)))
    }
    for (const { subjects } of schedules)
      expect(await subjects()).toEqual(['Check, 06/01/2031', 'Check, 07/01/2031', 'Check, 08/01/2031'])
  },
)
