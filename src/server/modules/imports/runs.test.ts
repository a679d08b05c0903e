import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { areaApi } from '#contracts/areas.ts'
import { importProgressed } from '#contracts/imports.ts'
import { personApi } from '#contracts/people.ts'
import { personImportApi } from '#contracts/person-imports.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { importRun } from '#schema/imports.ts'
import { HubListener } from '#testing/hub-listener.ts'
import { dryRun, importFile, lines, refusedImport } from '#testing/spreadsheets.ts'
import { newTenant } from '#testing/tenant.ts'

const ONE_BAD = lines(
  'Name,Keycode,Area',
  'Ada Good,0A1B2C3D,Mill / Flat 1',
  'Cai Short,EDBA996,Mill / Flat 2',
)
const many = (count) => lines('Name', ...Array.from({ length: count }, (_, index) => `Ada Good${index}`))
const countPeople = async (api) => (await api.call(personApi.list)).totalCount

describe('an import', () => {
  it('writes nothing in a dry run, nor with a bad row, unless bad rows are skipped', async () => {
    const { api } = await newTenant()
    await dryRun(api, ONE_BAD, { skipErrors: true })
    expect(await refusedImport(api, ONE_BAD)).toEqual({
      status: 422,
      errors: [
        { property: 'file', message: expect.stringContaining('1 row has an error, so nothing was imported') },
        {
          property: 'rows.3.keycode',
          message: expect.stringContaining('Row 3: Keycode EDBA996 has 7 digits'),
        },
      ],
    })
    expect([await countPeople(api), (await api.call(areaApi.list)).totalCount]).toEqual([0, 0])
    expect((await api.call(personImportApi.history)).datums).toMatchObject([
      { state: 'failed', failure: expect.stringContaining('1 row has an error') },
    ])

    expect((await importFile(api, ONE_BAD, { skipErrors: true })).summary.rows).toMatchObject({
      create: 1,
      error: 1,
    })
    expect(await countPeople(api)).toBe(1)
    expect((await api.call(areaApi.list)).datums.map((area) => area.fullName)).toEqual([
      'Mill',
      'Mill / Flat 1',
    ])
  })

  it('gives the rows that are asked for, and counts them all', async () => {
    const { api } = await newTenant()
    const report = await dryRun(api, `${many(7)}Nobody\n`, {}, { action: 'create', per_page: 5, page: 2 })
    expect(report.rows.map(({ row }) => row)).toEqual([7, 8])
    expect(report.summary.rows).toEqual({ create: 7, update: 0, unchanged: 0, error: 1 })
  })

  it('tells its own user of its progress, and keeps the outcome for a page that reloads', async () => {
    const { api, addUser } = await newTenant()
    const colleague = (await addUser()).api
    const [own, others] = [[], []]
    const listeners = await Promise.all(
      [api, colleague].map((it) => HubListener.subscribe(it, importProgressed)),
    )
    listeners[0].on('hint', (progress) => own.push(progress.percent))
    listeners[1].on('hint', (progress) => others.push(progress))

    const importId = randomUUID()
    await importFile(api, many(2500), {}, { importId, per_page: 1 })
    await expect.poll(() => own).toContain(100)
    for (const listener of listeners) listener.close()
    expect(own.some((percent) => percent > 30 && percent < 99)).toBe(true)
    expect(others).toEqual([])
    expect(await countPeople(api)).toBe(2500)
    expect((await api.call(personImportApi.history, { importId })).datums).toMatchObject([
      { fileName: 'people.csv', state: 'done', percent: 100, summary: { created: { people: 2500 } } },
    ])
    expect((await colleague.call(personImportApi.history, { importId })).datums).toEqual([])
    expect((await refusedImport(api, many(1), {}, { importId })).status).toBe(409)
  })

  it('is shown as failed when its server stopped under it', async () => {
    const { api, inDatabase } = await newTenant()
    await importFile(api, many(1))
    await inDatabase(({ db }) =>
      db.update(importRun).set({ state: 'running', heardAt: '2020-01-01T00:00:00Z' }),
    )
    expect((await api.call(personImportApi.history)).datums).toMatchObject([
      { state: 'failed', failure: expect.stringContaining('The server stopped') },
    ])
  })

  it('adds nobody twice when one file is sent twice at once', async () => {
    const { api } = await newTenant()
    const replies = await Promise.all([1, 2].map(() => refusedImport(api, many(200))))
    expect(replies.filter(({ status }) => status !== 200 && status !== 409)).toEqual([])
    expect(await countPeople(api)).toBe(200)
  })

  it('audits each write with its before and after, and keeps no PIN anywhere', async () => {
    const { api, userId, inDatabase } = await newTenant()
    const heading = 'Name,Company,Keycode,PIN,Area'
    await importFile(api, lines(heading, 'Ada Good,Acme,0A1B2C3D,86420975,Mill'))
    await importFile(api, lines(heading, 'Ada Good,Bolt,0A1B2C3D,97531864,Mill'))
    await refusedImport(api, lines(heading, 'Ada Good,Bolt,0A1B2C3D,975318640,Mill'))

    const all = await inDatabase(({ db }) => db.select().from(auditEntry).orderBy(auditEntry.auditEntryId))
    const entries = all.filter((entry) => entry.userId === userId && entry.entity !== 'user')
    expect(entries.map(({ action, entity }) => `${action} ${entity}`)).toEqual([
      'create area',
      'create person',
      'create fob',
      'activate fob',
      'import import_run',
      'update person',
      'update fob',
      'import import_run',
    ])
    expect(entries.slice(5, 7)).toMatchObject([
      { personId: entries[1].recordId, details: { before: { company: 'Acme' }, after: { company: 'Bolt' } } },
      { personId: entries[1].recordId, details: { after: { pinSealed: '(hidden)', pinDigest: '(hidden)' } } },
    ])
    const runs = await inDatabase(({ db }) => db.select().from(importRun))
    expect(JSON.stringify([all, runs])).not.toMatch(/86420975|97531864/)
  })
})
