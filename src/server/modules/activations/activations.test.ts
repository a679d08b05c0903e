import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { fobApi } from '#contracts/fobs.ts'
import { problemWith } from '#testing/api.ts'
import { addArea, addFob, addPerson, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

async function fobAndFlats() {
  const { api } = await newTenant()
  const site = await addSite(api, 'Mill')
  const { personId } = await addPerson(api)
  const { fobId } = await addFob(api, { personId })
  return {
    api,
    site,
    fobId,
    personId,
    one: await addArea(api, site, 'Flat', 'Flat 1'),
    two: await addArea(api, site, 'Flat', 'Flat 2'),
    activate: ({ areaId }, options = {}) =>
      api.call(activationApi.activateFob, { fobId, areaId, ...options }),
    states: async (options = {}) => {
      const { datums } = await api.call(activationApi.listForFob, { fobId, ...options })
      return datums.map(
        (it) => `${it.targetName}: ${it.active ? 'active' : 'ended'}${it.primary ? ', primary' : ''}`,
      )
    },
  }
}

describe('activations', () => {
  it('make the first area primary, until another is chosen or it ends', async () => {
    const { api, fobId, one, two, activate, states } = await fobAndFlats()
    await activate(one)
    await activate(two)
    expect(await states()).toEqual(['Mill / Flat 1: active, primary', 'Mill / Flat 2: active'])

    const { activationId } = await activate(two, { primary: true })
    expect(await states()).toEqual(['Mill / Flat 1: active', 'Mill / Flat 2: active, primary'])

    await api.call(activationApi.endForFob, { fobId, activationId })
    expect(await states()).toEqual(['Mill / Flat 1: active, primary', 'Mill / Flat 2: ended'])
  })

  it('make one record of a double click', async () => {
    const { one, activate, states } = await fobAndFlats()
    const [first, second] = await Promise.all([activate(one), activate(one)])
    expect(second.activationId).toBe(first.activationId)
    expect(await states()).toEqual(['Mill / Flat 1: active, primary'])
  })

  it("end the fob's others when exclusive, and leave its holder's in force", async () => {
    const { api, site, personId, one, two, activate, states } = await fobAndFlats()
    await api.call(activationApi.activatePerson, { personId, areaId: site.areaId })
    await activate(one)
    await activate(two, { exclusively: true })

    expect(await states({ includeHolder: true })).toEqual([
      'Mill: active',
      'Mill / Flat 2: active, primary',
      'Mill / Flat 1: ended',
    ])
  })

  it('stay as history after the area has gone', async () => {
    const { api, fobId, one, activate, states } = await fobAndFlats()
    await activate(one)
    expect(await api.call(activationApi.deactivateFob, { fobId })).toEqual({ ended: 1 })
    await api.call(areaApi.remove, { areaId: one.areaId })
    expect(await states()).toEqual(['Mill / Flat 1: ended'])
  })

  it('are kept while a fob is disabled, and end when it is deleted', async () => {
    const { api, fobId, one, activate, states } = await fobAndFlats()
    await activate(one)
    await api.call(fobApi.update, { fobId, status: 'disabled' })
    expect(await states()).toEqual(['Mill / Flat 1: active, primary'])

    expect(await api.call(fobApi.usage, { fobId })).toEqual({ uses: [] })
    await api.call(fobApi.remove, { fobId })
    expect((await api.call(areaApi.get, { areaId: one.areaId })).activationCount).toBe(0)
  })

  it('need one area or one group', async () => {
    const { api, fobId, one } = await fobAndFlats()
    expect(await api.refusal(activationApi.activateFob, { fobId })).toEqual(
      problemWith('areaId', 'An area or a group is required'),
    )
    expect(
      await api.refusal(activationApi.activateFob, { fobId, areaId: one.areaId, groupId: one.areaId }),
    ).toEqual(problemWith('groupId', 'Choose an area or a group, not both'))
  })
})
