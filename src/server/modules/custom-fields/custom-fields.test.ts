import { expect, it } from 'vitest'
import { areaApi } from '#contracts/areas.ts'
import { auditApi } from '#contracts/audit.ts'
import { customFieldApi } from '#contracts/custom-fields.ts'
import { fobApi } from '#contracts/fobs.ts'
import { doorApi } from '#contracts/hardware.ts'
import { personApi } from '#contracts/people.ts'
import { searchApi } from '#contracts/search.ts'
import { addDoorIn } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { exported } from '#testing/exports.ts'
import { addFob, addPerson, addSite, newKeycode } from '#testing/records.ts'
import { guestOf, switchTo } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'

async function addField(api, name, dataType = 'text', rest = {}) {
  return (await api.call(customFieldApi.create, { name, dataType, objectType: 'person', ...rest }))
    .customFieldId
}

it('checks each value by its type, names every fault, and keeps those that an edit leaves out', async () => {
  const { api } = await newTenant()
  const note = await addField(api, 'Note')
  const rent = await addField(api, 'Rent', 'number')
  const due = await addField(api, 'Due', 'date')
  const pets = await addField(api, 'Pets', 'boolean')
  const band = await addField(api, 'Band', 'choice', { choices: ['A', 'B'] })
  const ofFobs = await addField(api, 'Note', 'text', { objectType: 'fob' })
  const { personId } = await addPerson(api, {
    customValues: { [note]: ' 007 ', [rent]: '1,250.5', [due]: '2027-06-30', [pets]: false, [band]: 'b' },
  })

  const bad = { [note]: 7, [rent]: '12,5', [due]: '2027-02-30', [pets]: 'maybe', [band]: 'C', [ofFobs]: 'x' }
  const { errors } = await api.refusal(personApi.update, { personId, customValues: bad })
  expect(Object.fromEntries(errors.map((it) => [it.property, it.message]))).toEqual({
    [`customValues.${note}`]: 'Note must be text',
    [`customValues.${rent}`]: 'Rent must be a number, written like 1250.5',
    [`customValues.${due}`]: 'Due is not a valid date',
    [`customValues.${pets}`]: 'Pets must be yes or no',
    [`customValues.${band}`]: 'Band must be one of: A, B',
    [`customValues.${ofFobs}`]: 'Custom field not found',
  })
  const { customValues } = await api.call(personApi.update, {
    personId,
    customValues: { [due]: '', [pets]: true },
  })
  expect(customValues).toEqual({ [note]: '007', [rent]: 1250.5, [pets]: true, [band]: 'B' })
  expect((await api.call(auditApi.list, { recordId: personId, action: 'update' })).datums[0].changes).toEqual(
    [
      { field: 'Due', before: '30/06/2027', after: null },
      { field: 'Pets', before: 'No', after: 'Yes' },
    ],
  )
})

it('asks a new record for a required value, and never stops an old one from being blocked', async () => {
  const { api } = await newTenant()
  const { fobId } = await addFob(api)
  const customFieldId = await addField(api, 'Batch', 'text', { objectType: 'fob', required: true })
  const isRequired = problemWith(`customValues.${customFieldId}`, 'Batch is required')
  expect(await api.call(customFieldApi.coverage, { objectType: 'fob', customFieldId })).toEqual({
    filled: 0,
    lacking: 1,
  })

  expect(await api.refusal(fobApi.create, { keycode: newKeycode() })).toEqual(isRequired)
  const blank = { customValues: { [customFieldId]: '' } }
  expect((await api.call(fobApi.update, { fobId, status: 'lost', ...blank })).status).toBe('lost')
  await api.call(fobApi.update, { fobId, customValues: { [customFieldId]: 'B1' } })
  expect(await api.refusal(fobApi.update, { fobId, ...blank })).toEqual(isRequired)
})

it('finds and exports every kind of record by its value, and forgets it with its field', async () => {
  const { api } = await newTenant()
  const site = await addSite(api)
  const kinds = [
    ['person', personApi, await addPerson(api)],
    ['fob', fobApi, await addFob(api)],
    ['area', areaApi, site],
    ['door', doorApi, await addDoorIn(api, site, 'Lobby')],
  ] as const
  for (const [objectType, contract, record] of kinds) {
    const customFieldId = await addField(api, 'Asset', 'text', { objectType })
    const key = { [`${objectType}Id`]: record[`${objectType}Id`] }
    const query = `zq${objectType}é`
    await api.call(contract.update, { ...key, customValues: { [customFieldId]: query } })
    expect(await exported(api, contract.list, { query })).toMatchObject([{ Asset: query }])
    expect((await api.call(searchApi.collection, { query })).datums.map((it) => it.title)).toContain(
      record.name,
    )

    await api.call(customFieldApi.remove, { customFieldId })
    expect((await api.call(contract.get, key)).customValues).toEqual({})
    expect((await api.call(contract.list, { query })).totalCount).toBe(0)
  }
})

it('refuses a change of type or choices that would strand a value', async () => {
  const { api } = await newTenant()
  const customFieldId = await addField(api, 'Band', 'choice', { choices: ['A', 'B', 'C'] })
  await addPerson(api, { customValues: { [customFieldId]: 'B' } })
  const refusalOf = (changes) => api.refusal(customFieldApi.update, { customFieldId, ...changes })

  expect(await refusalOf({ choices: ['A'] })).toEqual(
    problemWith('choices', '1 person has a choice that would go: B. Change or clear those first'),
  )
  expect(await refusalOf({ dataType: 'number' })).toEqual(
    problemWith('dataType', '1 person has a value that would not fit this type. Change or clear those first'),
  )
  expect(await refusalOf({ choices: ['B', 'b'] })).toEqual(problemWith('choices', 'Choice is a duplicate'))
  await api.call(customFieldApi.update, { customFieldId, choices: ['B', 'D'] })
  expect(await api.call(customFieldApi.update, { customFieldId, dataType: 'text' })).toMatchObject({
    choices: [],
  })
})

it('lets a site-limited user and a contractor fill fields in, and define none', async () => {
  const owner = await newTenant()
  const customFieldId = await addField(owner.api, 'Van')
  const warden = await owner.addUser({ siteIds: [(await addSite(owner.api)).areaId] })
  const contractor = await guestOf(owner, 'contractor')
  await switchTo(contractor, owner)
  for (const { api } of [warden, contractor]) {
    expect(await api.call(customFieldApi.definitions)).toMatchObject([{ name: 'Van' }])
    const customValues = { [customFieldId]: 'Transit' }
    expect(await addPerson(api, { customValues })).toMatchObject({ customValues })
    expect((await api.refusal(customFieldApi.remove, { customFieldId })).status).toBe(403)
  }
})
