import { describe, expect, it } from 'vitest'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { addGroup, addTimeProfile, NIGHT_SHIFT } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { addFob, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

describe('time profiles', () => {
  it('keeps its days once each and in order, and says whether APEX can hold it', async () => {
    const { api } = await newTenant()
    const profile = await addTimeProfile(api, 'Weekend', [
      { days: ['sun', 'sat', 'sun'], start: '09:00', end: '24:00' },
    ])
    expect(profile).toMatchObject({ periods: [{ days: ['sat', 'sun'], end: '24:00' }], apexCompatible: true })

    const periods = [...profile.periods, NIGHT_SHIFT]
    expect(
      await api.call(timeProfileApi.update, { timeProfileId: profile.timeProfileId, periods }),
    ).toMatchObject({
      name: 'Weekend',
      periods,
      apexCompatible: false,
    })
  })

  it('numbers profiles within each client, even when they are made at once', async () => {
    const { api } = await newTenant()
    await addTimeProfile((await newTenant()).api)
    const made = await Promise.all('abcdefgh'.split('').map((name) => addTimeProfile(api, name)))
    expect(made.map((it) => it.profileNumber).toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
  })

  it('never changes a number', async () => {
    const { api } = await newTenant()
    const first = await addTimeProfile(api, 'First')
    const { timeProfileId } = await addTimeProfile(api, 'Second')
    await api.call(timeProfileApi.remove, { timeProfileId: first.timeProfileId })
    await api.call(timeProfileApi.update, { timeProfileId, name: 'Renamed' })
    await addTimeProfile(api, 'Third')

    expect(await api.refusal(timeProfileApi.update, { timeProfileId, profileNumber: 9 })).toMatchObject({
      status: 422,
    })
    expect((await api.call(timeProfileApi.list, { sort: '-profileNumber' })).datums).toMatchObject([
      { name: 'Third', profileNumber: 3 },
      { name: 'Renamed', profileNumber: 2 },
    ])
    expect((await api.call(timeProfileApi.list, { query: '3' })).datums).toMatchObject([{ name: 'Third' }])
  })

  it.each([
    [[], 'periods', 'Add at least one period'],
    [[{ ...NIGHT_SHIFT, days: [] }], 'periods.0.days', 'Choose at least one day'],
    [[{ ...NIGHT_SHIFT, start: '24:00' }], 'periods.0.start', 'Start must be a time from 00:00 to 23:59'],
    [
      [NIGHT_SHIFT, { ...NIGHT_SHIFT, end: '24:01' }],
      'periods.1.end',
      'End must be a time from 00:00 to 24:00',
    ],
  ])('names the period and the field that is wrong: %j', async (periods, property, message) => {
    const { api } = await newTenant()
    expect(await api.refusal(timeProfileApi.create, { name: 'Bad', periods })).toEqual(
      problemWith(property, message),
    )
  })

  it('refuses a name that is in use, and an edit that is stale', async () => {
    const { api } = await newTenant()
    const { timeProfileId, version } = await addTimeProfile(api, 'Nights')
    expect(await api.refusal(timeProfileApi.create, { name: 'NIGHTS', periods: [NIGHT_SHIFT] })).toEqual(
      problemWith('name', 'Name is already used by another time profile'),
    )
    expect((await api.call(timeProfileApi.validateName, { name: 'nights' })).valid).toBe(false)
    expect((await api.call(timeProfileApi.validateName, { name: 'nights', timeProfileId })).valid).toBe(true)

    await api.call(timeProfileApi.update, { timeProfileId, version, name: 'Lates' })
    expect(
      (await api.refusal(timeProfileApi.update, { timeProfileId, version, name: 'Earlies' })).status,
    ).toBe(409)
  })

  it('cannot be deleted while a fob or a group uses it', async () => {
    const { api } = await newTenant()
    const { timeProfileId } = await addTimeProfile(api)
    await addFob(api, { timeProfileId, reference: 'Porter' })
    await addGroup(api, { name: 'Night staff' }, [{ areaId: (await addSite(api)).areaId, timeProfileId }])
    expect(await api.refusal(timeProfileApi.remove, { timeProfileId })).toEqual({
      status: 409,
      error: 'Nights cannot be deleted, as it is used by 1 fob (Porter) and 1 group grant (Night staff)',
    })
  })

  it('is read-only to a user who is limited to some sites', async () => {
    const { api, addUser } = await newTenant()
    const { timeProfileId } = await addTimeProfile(api)
    const limited = (await addUser({ siteIds: [(await addSite(api)).areaId] })).api
    const refusal = { status: 403, error: expect.stringContaining('shared by every site') }

    expect((await limited.call(timeProfileApi.get, { timeProfileId })).can).toEqual({
      edit: false,
      delete: false,
    })
    expect(await limited.refusal(timeProfileApi.create, { name: 'Mine', periods: [NIGHT_SHIFT] })).toEqual(
      refusal,
    )
    expect(await limited.refusal(timeProfileApi.update, { timeProfileId, name: 'Mine' })).toEqual(refusal)
    expect(await limited.refusal(timeProfileApi.remove, { timeProfileId })).toEqual(refusal)
  })
})
