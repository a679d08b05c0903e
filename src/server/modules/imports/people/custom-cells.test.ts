import { expect, it } from 'vitest'
import { customFieldApi } from '#contracts/custom-fields.ts'
import { fobApi } from '#contracts/fobs.ts'
import { personApi } from '#contracts/people.ts'
import { personImportApi } from '#contracts/person-imports.ts'
import { addDoorIn } from '#testing/access-records.ts'
import { formWith } from '#testing/api.ts'
import { addPerson, addSite } from '#testing/records.ts'
import { dryRun, importFile, lines, outcomes } from '#testing/spreadsheets.ts'
import { newTenant } from '#testing/tenant.ts'

it('imports custom values of people and fobs, notes a missing one, and refuses bad ones', async () => {
  const { api } = await newTenant()
  const add = async (field) => (await api.call(customFieldApi.create, field)).customFieldId
  const due = await add({ name: 'Due', dataType: 'date', objectType: 'person', required: true })
  const paid = await add({ name: 'Paid', dataType: 'boolean', objectType: 'fob' })
  const file = (...rows) => lines('Name,Keycode,Due,Fob: Paid', ...rows)

  const first = await importFile(api, file('Ada Good,AA000001,30/06/2027,y', 'Bo Late,AA000002,,'))
  expect(first.rows.map((row) => row.notes)).toEqual([[], ['Due is required, and is left blank']])
  const second = await importFile(api, file('Ada Good,AA000001,1 July 2027,No'))
  expect(second.rows[0].notes).toEqual([
    'Due changes from 30/06/2027 to 01/07/2027',
    'Fob AA000001: Paid changes from Yes to No',
  ])
  expect((await api.call(personApi.list)).datums.map((it) => it.customValues)).toEqual([
    { [due]: '2027-07-01' },
    {},
  ])
  expect((await api.call(fobApi.list)).datums.map((it) => it.customValues)).toEqual([{ [paid]: false }, {}])

  const bad = file(
    'Cy New,AA000003,soon,perhaps',
    'Di New,,,Yes',
    'Ada Good,AA000001,01/07/2027,',
    'Bo Late,AA000002,,',
  )
  expect(outcomes(await dryRun(api, bad))).toEqual([
    'Due is not a valid date | Paid must be yes or no',
    'Paid goes with a fob, and the row has no keycode',
    'unchanged',
    'unchanged',
  ])
})

it("tells namesakes apart by an export's id, and refuses a row that was copied with it", async () => {
  const { api } = await newTenant()
  await addPerson(api)
  const { personId } = await addPerson(api)
  const file = (row) => lines('Name,Company,Lintel ID', `${row},${personId}`)
  await importFile(api, file('Ada Good,Acme'))
  expect((await api.call(personApi.list, { query: 'Acme' })).datums).toMatchObject([{ personId }])
  expect(outcomes(await dryRun(api, file('Bo Good,Acme')))).toEqual([
    'Lintel ID is that of Ada Good, who has another first name. For someone else, leave it blank',
  ])
})

it('says who would gain and lose doors by a file, and saves nothing', async () => {
  const { api } = await newTenant()
  await addDoorIn(api, await addSite(api), 'Lobby')
  const file = (row) => lines('Name,Keycode,Area,Status', row)
  await importFile(api, file('Ada Good,AA000001,Mill Estate,live'))

  const both = file('Ada Good,AA000001,Mill Estate,lost\nBo New,AA000002,Mill Estate,live')
  expect(await api.call(personImportApi.preview, {}, formWith('people.csv', both))).toMatchObject({
    gains: { doors: [{ name: 'Lobby' }], fobs: [{ personName: 'Bo New' }] },
    losses: { fobs: [{ personName: 'Ada Good', isShutOut: true }] },
  })
  expect((await api.call(fobApi.list)).datums).toMatchObject([{ status: 'live' }])
})
