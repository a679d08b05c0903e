import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { personApi } from '#contracts/people.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { problemWith } from '#testing/api.ts'
import { addArea, addFob, addPerson, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const namesIn = (page) => page.datums.map((person) => person.name)

describe('people', () => {
  it('names every field that is wrong, and saves nothing', async () => {
    const { api } = await newTenant()
    const input = {
      firstName: ' ',
      surname: 'x'.repeat(201),
      company: 'a\0b',
      email: 'ada@',
      mobile: '0740',
      validTo: '30/06/2027',
    }
    expect(await api.refusal(personApi.create, input)).toEqual({
      status: 422,
      errors: [
        { property: 'firstName', message: 'First name is required' },
        { property: 'surname', message: 'Surname must be at most 200 characters' },
        { property: 'company', message: 'Company is not valid' },
        { property: 'email', message: 'E-mail is not valid' },
        { property: 'mobile', message: 'Not a valid phone number' },
        { property: 'validTo', message: 'Not a valid date' },
      ],
    })
    expect((await api.call(personApi.list)).totalCount).toBe(0)
  })

  it('allows two John Smiths with a warning, but not two with one e-mail', async () => {
    const { api } = await newTenant()
    const john = { firstName: 'John', surname: 'Smith' }
    const { personId } = await addPerson(api, { ...john, email: 'John@Example.org' })

    expect((await api.call(personApi.validateName, { name: 'john smith' })).valid).toBe(false)
    expect((await api.call(personApi.validateEmail, { email: 'john@example.org', personId })).valid).toBe(
      true,
    )
    expect((await addPerson(api, john)).name).toBe('John Smith')
    expect(await api.refusal(personApi.create, { ...john, email: 'john@example.org' })).toEqual(
      problemWith('email', 'E-mail is already used by another person'),
    )
  })

  it('changes only the fields given, clears one with a blank, and audits before and after', async () => {
    const { api, userId, inDatabase } = await newTenant()
    const { personId } = await addPerson(api, { company: 'Acme', department: 'Lifts', validTo: '2027-06-30' })

    expect(await api.call(personApi.update, { personId, company: 'Acme', validTo: '' })).toMatchObject({
      department: 'Lifts',
      validTo: null,
      version: 2,
    })
    const entries = await inDatabase(({ db }) =>
      db.select().from(auditEntry).where(eq(auditEntry.action, 'update')),
    )
    expect(entries).toMatchObject([{ userId, personId, recordId: personId }])
    expect(entries[0].details).toEqual({
      label: 'Ada Good',
      before: { validTo: '2027-06-30' },
      after: { validTo: null },
    })
  })

  it('is sorted by surname, and found by phone number, home or dates', async () => {
    const { api } = await newTenant()
    const site = await addSite(api)
    const flat = await addArea(api, site, 'Flat', 'Flat 1')
    await addPerson(api, { firstName: 'Amy', surname: 'young', validTo: '2001-01-01' })
    const { personId } = await addPerson(api, {
      firstName: 'Zoë',
      surname: 'Évans',
      mobile: '+44 (0)7700 900123',
    })
    await api.call(activationApi.activateFob, {
      fobId: (await addFob(api, { personId })).fobId,
      areaId: flat.areaId,
    })

    expect(namesIn(await api.call(personApi.list))).toEqual(['Zoë Évans', 'Amy young'])
    expect(namesIn(await api.call(personApi.list, { query: '07700 900123' }))).toEqual(['Zoë Évans'])
    expect(namesIn(await api.call(personApi.list, { validityState: 'expired' }))).toEqual(['Amy young'])
    expect(namesIn(await api.call(personApi.list, { hasFobs: false }))).toEqual(['Amy young'])
    expect((await api.call(personApi.list, { areaId: site.areaId })).datums).toMatchObject([
      { homeName: 'Mill Estate / Flat 1', fobCount: 1 },
    ])
  })

  it('cannot be deleted while holding a fob, and loses no activation by the attempt', async () => {
    const { api } = await newTenant()
    const { personId } = await addPerson(api)
    await addFob(api, { personId, reference: 'Blue' })
    await api.call(activationApi.activatePerson, { personId, areaId: (await addSite(api)).areaId })

    expect(await api.refusal(personApi.remove, { personId })).toEqual({
      status: 409,
      error: 'Ada Good cannot be deleted, as it is used by 1 fob (Blue)',
    })
    expect((await api.call(activationApi.listForPerson, { personId })).datums).toMatchObject([
      { active: true },
    ])
  })
})
