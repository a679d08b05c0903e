import { expect, it } from 'vitest'
import { areaTypeApi } from '#contracts/areas.ts'
import { addDoorIn } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { addArea, addFob, addSite, areaTypeId } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

it('puts a new type under the chosen ones, and takes it out of them when it is deleted', async () => {
  const { api } = await newTenant()
  const siteTypeId = await areaTypeId(api, 'Site')
  const subTypesOfSite = async () =>
    (await api.call(areaTypeApi.get, { areaTypeId: siteTypeId })).subAreaTypeIds
  const wing = await api.call(areaTypeApi.create, { name: 'Wing', parentAreaTypeIds: [siteTypeId] })
  expect(await subTypesOfSite()).toContain(wing.areaTypeId)
  await api.call(areaTypeApi.remove, { areaTypeId: wing.areaTypeId })
  expect(await subTypesOfSite()).not.toContain(wing.areaTypeId)
  expect((await api.refusal(areaTypeApi.remove, { areaTypeId: siteTypeId })).status).toBe(409)
})

it('refuses settings that would strand records, and says how many', async () => {
  const { api } = await newTenant()
  const site = await addSite(api)
  const flats = [await addArea(api, site, 'Flat', 'Flat 1'), await addArea(api, site, 'Flat', 'Flat 2')]
  for (const { areaId } of flats) await addFob(api, { areaId })
  await addDoorIn(api, flats[0], 'Door')
  const refusal = ({ areaTypeId: id }, changes) =>
    api.refusal(areaTypeApi.update, { areaTypeId: id, ...changes })
  const because = (property, what) => problemWith(property, `${what}, so this cannot be turned off`)

  expect(await refusal(flats[0], { canHaveTokens: false })).toEqual(
    because('canHaveTokens', '2 areas of type Flat have fobs'),
  )
  expect(await refusal(flats[0], { canHaveDoors: false })).toEqual(
    because('canHaveDoors', '1 area of type Flat has doors'),
  )
  expect(await refusal(site, { canBePrimary: false })).toEqual(
    because('canBePrimary', '1 area of type Site is a site'),
  )
  expect(await refusal(site, { subAreaTypeIds: [] })).toEqual(
    because('subAreaTypeIds', '2 areas of type Flat stand under one of type Site'),
  )
  const kept = { areaTypeId: site.areaTypeId, canHaveDoors: false, subAreaTypeIds: [flats[0].areaTypeId] }
  expect(await api.call(areaTypeApi.update, kept)).toMatchObject({ ...kept, areaCount: 1 })
})
