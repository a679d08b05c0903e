import fc from 'fast-check'
import { expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { exportOf } from '#contracts/core/exports.ts'
import { customFieldApi } from '#contracts/custom-fields.ts'
import { fobApi } from '#contracts/fobs.ts'
import { groupApi } from '#contracts/groups.ts'
import { personApi } from '#contracts/people.ts'
import { exported } from '#testing/exports.ts'
import { addArea, addFob, addPerson, addSite, newKeycode } from '#testing/records.ts'
import { dryRun, outcomes } from '#testing/spreadsheets.ts'
import { newTenant } from '#testing/tenant.ts'

const AWKWARD = [
  'Siân',
  'Łukasz',
  '=SUM(A1)',
  '+44',
  '-',
  '@home',
  "'=x",
  '="7"',
  'A,  "B"; C',
  'Null',
  '007',
  'two\nlines',
]
const KEYCODES = ['1234E567', '00012345', '12345678', '87654321', '00000E10', '99999999']

const awkward = fc.constantFrom(...AWKWARD)
const perhaps = (arbitrary) => fc.option(arbitrary, { freq: 2 })
const aFob = fc.record({
  home: perhaps(fc.nat(2)),
  reference: perhaps(awkward),
  status: fc.constantFrom('live', 'live', 'lost', 'suspicious', 'disabled'),
  note: perhaps(awkward),
})
const aPerson = fc.record({
  details: fc.record({
    firstName: fc.oneof({ weight: 2, arbitrary: fc.constant('Zoë') }, awkward),
    surname: fc.oneof({ weight: 2, arbitrary: fc.constant("O'Neill") }, awkward),
    company: perhaps(awkward),
    mobile: perhaps(fc.constantFrom('07700 900123', '+33 6 12 34 56 78')),
    validFrom: perhaps(fc.constantFrom('2020-03-04', '2020-03-04T09:30')),
    validTo: perhaps(fc.constantFrom('2031-01-02', '2031-12-31T17:00')),
  }),
  hasEmail: fc.boolean(),
  home: perhaps(fc.nat(2)),
  groups: fc.uniqueArray(fc.nat(3), { maxLength: 3 }),
  fobs: fc.array(aFob, { maxLength: 3 }),
  values: fc.tuple(
    perhaps(awkward),
    perhaps(fc.constantFrom(0, -3.25, 123_456_789_012)),
    perhaps(fc.constant('2027-05-06')),
    perhaps(fc.boolean()),
    perhaps(fc.constantFrom('None', '+1')),
  ),
})

const FIELDS = [
  { name: 'Status', dataType: 'text' },
  { name: '=Rent', dataType: 'number' },
  { name: 'Expiry', dataType: 'date' },
  { name: 'Pets', dataType: 'boolean' },
  { name: 'Team', dataType: 'choice', choices: ['None', '+1'] },
  { name: 'Status', dataType: 'text', objectType: 'fob' },
]

async function build(api, people) {
  const site = await addSite(api, 'Mill, Estate')
  const block = await addArea(api, site, 'Block', 'A > B')
  const homes = [site, await addArea(api, block, 'Flat', 'Flat 2/1'), await addArea(api, block, 'Flat', '12')]
  const top = await api.call(groupApi.create, { name: 'Night' })
  const groups = [top]
  for (const group of [
    { name: 'Night', parentGroupId: top.groupId },
    { name: 'Bins; bikes' },
    { name: '+One, two' },
  ])
    groups.push(await api.call(groupApi.create, group))
  const fieldIds = []
  for (const field of FIELDS)
    fieldIds.push((await api.call(customFieldApi.create, { objectType: 'person', ...field })).customFieldId)

  const keycodes = [...KEYCODES]
  for (const [index, { details, hasEmail, home, fobs, values, ...person }] of people.entries()) {
    const customValues = Object.fromEntries(values.map((value, at) => [fieldIds[at], value]))
    const { personId } = await addPerson(api, {
      ...details,
      customValues,
      email: hasEmail ? `p${index}@example.org` : null,
    })
    if (home !== null) await api.call(activationApi.activatePerson, { personId, areaId: homes[home].areaId })
    for (const at of person.groups)
      await api.call(activationApi.activatePerson, { personId, groupId: groups[at].groupId })
    for (const fob of fobs) {
      const keycode = keycodes.shift() ?? newKeycode()
      const { fobId } = await addFob(api, {
        personId,
        keycode,
        pin: '48213579',
        reference: fob.reference && `${fob.reference} ${keycode}`,
        areaId: homes[fob.home]?.areaId,
        customValues: { [fieldIds[5]]: fob.note },
      })
      await api.call(fobApi.update, { fobId, status: fob.status })
    }
  }
}

it('imports an export of people again, as CSV and as XLSX, with every row unchanged', {
  timeout: 120_000,
}, async () => {
  const property = fc.asyncProperty(fc.array(aPerson, { minLength: 6, maxLength: 10 }), async (people) => {
    const { api } = await newTenant()
    await build(api, people)
    const rowCount = people.reduce((sum, { fobs }) => sum + Math.max(1, fobs.length), 0)
    for (const format of ['csv', 'xlsx']) {
      const report = await dryRun(api, (await api.call(exportOf(personApi.list), { format })).body)
      expect(outcomes(report), JSON.stringify(report.rows.flatMap((row) => row.notes))).toEqual(
        Array(rowCount).fill('unchanged'),
      )
      expect(report.layout.unusedColumns).toEqual([])
      expect(report.rows.flatMap((row) => row.values.groups).length > 0).toBe(
        people.some((it) => it.groups.length > 0),
      )
    }
    expect(JSON.stringify(await exported(api, personApi.list))).not.toContain('48213579')
  })
  await fc.assert(property, { seed: 4, numRuns: 6, endOnFailure: true })
})
