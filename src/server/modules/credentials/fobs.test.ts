import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { fobApi } from '#contracts/fobs.ts'
import { personApi } from '#contracts/people.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { fob as fobTable } from '#schema/credentials.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addArea, addFob, addPerson, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

describe('fobs', () => {
  it('keeps a keycode as eight upper-case hex digits, and never pads one', async () => {
    const { api } = await newTenant()
    expect((await addFob(api, { keycode: '1e a6 86 71' })).keycode).toBe('1EA68671')
    expect((await addFob(api, { keycode: '00012345' })).keycode).toBe('00012345')
    for (const keycode of ['EDBA996', '123456789', '7.39E+09', 'GGGGGGGG']) {
      expect(await api.refusal(fobApi.create, { keycode })).toEqual(
        problemWith('keycode', 'Keycode is not 8 digit hex number'),
      )
    }
    expect(await api.refusal(fobApi.create, {})).toEqual(problemWith('keycode', 'Keycode is required'))
  })

  it('lets only one of two simultaneous requests have a keycode, though another client may too', async () => {
    const { api } = await newTenant()
    const replies = await Promise.all([1, 2].map(() => api.refusal(fobApi.create, { keycode: 'DEADBEEF' })))

    expect(replies.filter((reply) => reply.status === 422)).toEqual([
      problemWith('keycode', 'Keycode is a duplicate'),
    ])
    expect(await api.call(fobApi.validateKeycode, { keycode: 'deadbeef' })).toEqual({
      valid: false,
      message: 'Keycode is a duplicate',
    })
    expect((await addFob((await newTenant()).api, { keycode: 'DEADBEEF' })).keycode).toBe('DEADBEEF')
  })

  it("is found by reference, keycode or its holder's name, without accents", async () => {
    const { api } = await newTenant()
    const { personId } = await addPerson(api, { firstName: 'Łukasz', surname: 'Brontë' })
    const { fobId } = await addFob(api, { keycode: '00E5DFF1', reference: '1712142', personId })
    await addFob(api, { keycode: 'AAAAAAAA' })

    for (const query of ['1712142', '00e5dff1', 'lukasz bronte']) {
      expect(await api.call(fobApi.list, { query })).toMatchObject({ datums: [{ fobId }], totalCount: 1 })
    }
    expect((await api.call(fobApi.find, { keycode: '00E5DFF1' })).fobId).toBe(fobId)
    expect((await api.refusal(fobApi.find, { keycode: '01712142' })).status).toBe(404)
  })

  it('can be activated as it is made, all or nothing, and is then found by its home', async () => {
    const { api, addUser } = await newTenant()
    const { areaId } = await addArea(api, await addSite(api), 'Flat', 'Flat 8')
    const { personId } = await addPerson(api)
    const clerk = await addUser({ permissions: ['FOB_ADD'] })

    expect((await clerk.api.refusal(fobApi.create, { keycode: 'AAAAAAA8', areaId })).status).toBe(403)
    expect(await api.refusal(fobApi.create, { keycode: 'AAAAAAA8', areaId: personId })).toEqual(
      problemWith('areaId', 'Area not found'),
    )
    await addFob(api, { keycode: 'AAAAAAA8' })
    const { fobId } = await addFob(api, { areaId, personId })

    expect((await api.call(fobApi.list, { query: 'flat 8' })).datums).toMatchObject([
      { fobId, homeAreaId: areaId },
    ])
    expect((await api.call(personApi.list, { query: 'flat 8' })).datums).toMatchObject([
      { personId, homeAreaId: areaId },
    ])
  })

  it('refuses an edit that started from an older version', async () => {
    const { api } = await newTenant()
    const { fobId, version } = await addFob(api)
    await api.call(fobApi.update, { fobId, version, status: 'stolen' })

    expect((await api.refusal(fobApi.update, { fobId, version, status: 'live' })).status).toBe(409)
    expect((await api.call(fobApi.get, { fobId })).status).toBe('stolen')
  })

  it('names a misspelt field rather than ignore it', async () => {
    const { api } = await newTenant()
    expect(await api.refusal(fobApi.create, { keycode: 'DEADBEEF', validUntil: '2027-06-30' })).toEqual(
      problemWith('validUntil', 'validUntil is not a field that can be set here'),
    )
  })

  it("shows as expired once its own last day, or its holder's, is over", async () => {
    const { api } = await newTenant()
    const { personId } = await addPerson(api, { validTo: '2027-06-30' })
    const { fobId } = await addFob(api, { personId, validFrom: '2027-04-03T09:00' })
    const stateAt = async (instant) => {
      clock.set(instant)
      return (await api.call(fobApi.get, { fobId })).validityState
    }

    expect(await stateAt('2027-04-03T07:58Z')).toBe('not-yet-valid')
    expect(await stateAt('2027-06-30T22:58Z')).toBe('current')
    expect(await stateAt('2027-06-30T23:00Z')).toBe('expired')
    expect(await api.refusal(fobApi.update, { fobId, validTo: '2027-04-02' })).toEqual(
      problemWith('validTo', 'Valid to must be after valid from'),
    )
    expect(await api.refusal(fobApi.update, { fobId, validTo: '2028-02-31' })).toEqual(
      problemWith('validTo', 'Not a valid date'),
    )
  })

  it('keeps its activations for a first holder, and ends them when the holder changes', async () => {
    const { api } = await newTenant()
    const flat = await addArea(api, await addSite(api), 'Flat', 'Flat 1')
    const { fobId } = await addFob(api)
    await api.call(activationApi.activateFob, { fobId, areaId: flat.areaId })

    const first = await api.call(fobApi.update, { fobId, personId: (await addPerson(api)).personId })
    expect(first.homeName).toBe('Mill Estate / Flat 1')
    const second = await api.call(fobApi.update, { fobId, personId: (await addPerson(api)).personId })
    expect(second.homeName).toBeNull()
    expect((await api.call(activationApi.listForFob, { fobId })).datums).toMatchObject([{ active: false }])
  })
})

describe('PINs', () => {
  it('are stored encrypted, kept out of the audit log, and audited when revealed', async () => {
    const { api, inDatabase } = await newTenant()
    const { fobId, hasPin } = await addFob(api, { keycode: 'AAAAAAAA', pin: '07193355' })

    expect(hasPin).toBe(true)
    expect(await api.call(fobApi.revealPin, { fobId })).toEqual({ pin: '07193355' })
    const [rows, entries] = await inDatabase(async ({ db }) => [
      await db.select().from(fobTable),
      await db.select().from(auditEntry).orderBy(auditEntry.auditEntryId),
    ])
    expect(JSON.stringify([rows, entries])).not.toContain('07193355')
    expect(JSON.stringify(entries)).not.toContain(rows[0].pinDigest)
    expect(entries.filter((entry) => entry.recordId === fobId).map((entry) => entry.action)).toEqual([
      'create',
      'reveal-pin',
    ])
  })

  it('are generated when used alone', async () => {
    const { api } = await newTenant()
    const { fobId } = await api.call(fobApi.create, { kind: 'pin', reference: 'Gardener' })

    expect((await api.call(fobApi.revealPin, { fobId })).pin).toMatch(/^\d{8}$/)
    expect(await api.refusal(fobApi.update, { fobId, pin: '1234' })).toEqual(
      problemWith('pin', 'A PIN used alone is generated, and cannot be chosen or removed'),
    )
  })
})
