import { describe, expect, it } from 'vitest'
import { areaApi } from '#contracts/areas.ts'
import { groupApi } from '#contracts/groups.ts'
import { problemWith } from '#testing/api.ts'
import { addArea, addSite } from '#testing/records.ts'
import { dryRun, importFile, lines, outcomes, refusedImport } from '#testing/spreadsheets.ts'
import { newTenant } from '#testing/tenant.ts'

async function estate() {
  const { api } = await newTenant()
  const site = await addSite(api)
  const alder = await addArea(api, site, 'Block', 'Alder House')
  const birch = await addArea(api, site, 'Block', 'Birch House')
  await addArea(api, alder, 'Flat', 'Flat 1')
  await addArea(api, alder, 'Flat', 'Flat 2/1')
  await addArea(api, await addArea(api, birch, 'Floor', 'Ground floor'), 'Flat', 'Flat 1')
  return { api, alder }
}

const living = (...areas) => lines('Name;Area', ...areas.map((area, index) => `Ada Good${index};${area}`))
const placesIn = (report) => report.rows.map(({ values, errors }) => errors[0]?.message ?? values.area)
const ALDER_1 = 'Mill Estate / Alder House / Flat 1'

describe("an import's areas and groups", () => {
  it('finds an area however its path is written', async () => {
    const { api } = await estate()
    const ways = [ALDER_1, 'alder house/FLAT 1', 'Mill Estate > Alder House > 1', 'Flat 1, Alder House']
    const report = await dryRun(api, living(...ways, 'Flat 2/1', 'Birch House / Flat 1'))
    expect(placesIn(report)).toEqual([
      ...ways.map(() => ALDER_1),
      'Mill Estate / Alder House / Flat 2/1',
      'Mill Estate / Birch House / Ground floor / Flat 1',
    ])
    expect(report.missing.areas.count).toBe(0)
    expect(placesIn(await dryRun(api, lines('Name,Flat,Block', 'Ada Good,1,Alder House')))).toEqual([ALDER_1])
  })

  it('doubts a flat that could be several or none, until a base area is chosen', async () => {
    const { api, alder } = await estate()
    const content = living('Flat 1', 'Flat 9', ALDER_1, 'Mill Estate / Birch House / Flat 1')
    const report = await dryRun(api, content)
    expect(placesIn(report).slice(0, 2)).toEqual([
      expect.stringContaining(`Flat 1 could be ${ALDER_1} or Mill Estate / Birch House`),
      expect.stringContaining('There is no area called Flat 9'),
    ])
    expect(report.remedies).toEqual(['baseAreaId'])
    expect(placesIn(await dryRun(api, content, { baseAreaId: alder.areaId }))).toEqual([
      ALDER_1,
      'Mill Estate / Alder House / Flat 9',
      ALDER_1,
      expect.stringContaining('is not within Mill Estate / Alder House'),
    ])
    expect(await refusedImport((await newTenant()).api, content, { baseAreaId: alder.areaId })).toEqual(
      problemWith('options.baseAreaId', 'Area not found'),
    )
  })

  it('offers what is missing, and creates it only if that is not declined', async () => {
    const { api } = await estate()
    const content = lines('Name,Area,Groups', 'Ada Good,Mill Estate / Cedar Court / Floor 2 / 14,Cleaners')
    const declined = await dryRun(api, content, { createAreas: false, createGroups: false })
    expect(outcomes(declined)).toEqual([
      'There is no area called Mill Estate / Cedar Court / Floor 2 / 14 | There is no group called Cleaners',
    ])
    expect(declined.missing).toMatchObject({
      areas: { count: 3, first: [{ type: 'Block' }, { type: 'Floor' }, { type: 'Flat' }] },
      groups: { count: 1, first: [{ name: 'Cleaners' }] },
    })

    expect((await importFile(api, content)).missing).toEqual(declined.missing)
    expect((await api.call(areaApi.list, { query: '14' })).datums).toMatchObject([
      { fullName: 'Mill Estate / Cedar Court / Floor 2 / 14', areaTypeName: 'Flat' },
    ])
    expect((await api.call(groupApi.list)).datums).toMatchObject([
      { name: 'Cleaners', memberCount: 1, siteId: null },
    ])
  })

  it('keeps to the rules of area types and depth', async () => {
    const { api } = await estate()
    const deep = `Mill Estate${' / Wing'.repeat(12)}`
    expect(outcomes(await dryRun(api, living(`${ALDER_1} / Hall / Shelf`, deep)))).toEqual([
      `${ALDER_1} has no Hall, and cannot have areas under it`,
      'Areas can be at most 12 levels deep',
    ])
  })

  it('tells groups of one name apart by their parents, and keeps a comma in a name', async () => {
    const { api } = await newTenant()
    for (const name of ['Alder', 'Birch']) {
      const { groupId } = await api.call(groupApi.create, { name })
      await api.call(groupApi.create, { name: 'Staff', parentGroupId: groupId })
    }
    await api.call(groupApi.create, { name: 'Bins, north' })
    const report = await dryRun(
      api,
      lines('Name|Groups', 'Ada Good|Staff', 'Ben Good|alder / staff; Bins, north; Gym, Roof'),
    )
    expect(report.rows).toMatchObject([
      { errors: [{ message: expect.stringContaining('More than one group is called Staff') }] },
      { action: 'create', values: { groups: ['Staff', 'Bins, north', 'Gym', 'Roof'] } },
    ])
  })
})
