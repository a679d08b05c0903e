import PgBoss from 'pg-boss'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { freshDatabase } from '#testing/databases.ts'
import { readConfig } from '../config.ts'
import { openDatabase } from '../database/open-database.ts'
import { createLog } from '../log.ts'
import { Jobs } from './jobs.ts'
import { queueConnection } from './queue-connection.ts'

const log = createLog('silent')
let database

beforeAll(async () => {
  database = await openDatabase(readConfig(await freshDatabase()), log, console.error)
})
afterAll(() => database.close())

async function startInstance(job, isAutomatic = true) {
  const jobs = new Jobs(database, log, isAutomatic)
  await jobs.start({}, [job])
  onTestFinished(() => jobs.stop())
  return jobs
}

const enqueue = (jobs, name) => database.withConnection((it) => jobs.insert(it, [{ name, data: {} }]))
const change = (name, values) => database.query(`update pgboss.job set ${values} where name = $1`, [name])
const read = async (name) =>
  (await database.query('select * from pgboss.job where name = $1', [name])).rows[0]

describe('a job', () => {
  it('runs again within a minute or so if its instance dies', async () => {
    let runCount = 0
    const job = { name: 'orphan', run: async () => runCount++ }
    await enqueue(await startInstance(job, false), job.name)
    await change(job.name, `state = 'active', started_on = now() - interval '46 seconds'`)

    const survivor = await startInstance(job)
    await survivor.pollNow()
    expect((await read(job.name)).output.value.message).toContain('timeout')
    await change(job.name, 'start_after = started_on')
    await survivor.pollNow()
    await expect.poll(async () => (await read(job.name)).state).toBe('completed')
    expect(runCount).toBe(1)
  })

  it('stays with a living instance however long it takes', async () => {
    const finishers = []
    const job = { name: 'long', run: () => new Promise((resolve) => finishers.push(resolve)) }
    const running = await startInstance(job)
    await enqueue(running, job.name)
    await running.pollNow()
    await expect.poll(() => finishers).toHaveLength(1)

    await change(
      job.name,
      `started_on = now() - interval '2 hours', expire_in = interval '2 hours 30 seconds'`,
    )
    await running.pollNow()
    await change(job.name, `started_on = started_on - interval '31 seconds'`)
    await (await startInstance(job)).pollNow()
    expect(await read(job.name)).toMatchObject({ state: 'active', retry_count: 0 })
    finishers[0]()
  })

  it('is queued once for each time on its schedule, however many instances look', async () => {
    const job = { name: 'each-minute', cron: '* * * * *', run: async () => {} }
    const countOf = async (rows) => (await database.query(`select from pgboss.${rows}`)).rows.length
    const minuteNow = () => Math.floor(Date.now() / 60_000)
    const firstMinute = minuteNow()
    // An instance looks at the schedules as it starts, unless another has just done so.
    await startInstance(job)
    for (let instance = 0; instance < 3; instance++) {
      await database.query('update pgboss.version set cron_on = null')
      await startInstance(job)
      await expect.poll(() => countOf('version where cron_on is not null')).toBe(1)
    }

    const queued = () => countOf(`job where name = '${job.name}'`)
    await expect.poll(queued).toBeGreaterThan(0)
    await expect.poll(() => countOf(`job where name = '__pgboss__send-it' and state < 'completed'`)).toBe(0)
    expect(await queued()).toBeLessThanOrEqual(1 + minuteNow() - firstMinute)
  })
})

describe("the queue's connection", () => {
  it('does not reject when an outcome cannot be recorded, as that would end the process', async () => {
    const unreachable = { withConnection: () => Promise.reject(new Error('Connection refused')) }
    const boss = new PgBoss({ db: queueConnection(unreachable, log) })
    const id = crypto.randomUUID()
    expect(await boss.complete('any', id)).toMatchObject({ affected: 0 })
    expect(await boss.fail('any', id)).toMatchObject({ affected: 0 })
    await expect(boss.send('any', {})).rejects.toThrow('Connection refused')
  })

  it('leaves no failed transaction in the pool', async () => {
    const failing = queueConnection(database, log).executeSql('begin; select 1 / 0; commit')
    await expect(failing).rejects.toThrow('division by zero')
    expect((await database.query('select 1 as one')).rows).toEqual([{ one: 1 }])
  })
})
