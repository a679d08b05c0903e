import { sql } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { accessApi } from '#contracts/access.ts'
import { previewOf } from '#contracts/access-preview.ts'
import { areaApi } from '#contracts/areas.ts'
import { auditApi } from '#contracts/audit.ts'
import { exportOf } from '#contracts/core/exports.ts'
import { fobApi } from '#contracts/fobs.ts'
import { personApi } from '#contracts/people.ts'
import { upsertApi } from '#contracts/upserts.ts'
import { problemWith } from '#testing/api.ts'
import { addKey } from '#testing/api-keys.ts'
import { addActiveFob } from '#testing/doors.ts'
import { addController, addDoor, addFob, addPerson, areaTypeId } from '#testing/records.ts'
import { guestOf, switchTo } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'
import { findingsOf, transferSite } from '#testing/transfer.ts'

const HOUSING = [
  'AREA_READ',
  'AREA_ADD',
  'AREA_EDIT',
  'PERSON_READ',
  'PERSON_ADD',
  'PERSON_EDIT',
  'FOB_READ',
  'FOB_EDIT',
]
const ADA = { externalId: 'T-1001', firstName: 'Ada', surname: 'Okonkwo' }

/** Two sites as a housing system would send them, with a door to each flat and to the garage. */
async function anEstate() {
  const owner = await newTenant()
  const { api } = await addKey(owner, HOUSING)
  const areas = {}
  const doors = {}
  for (const [externalId, name, type, parentExternalId] of [
    ['MILL', 'Mill Estate', 'Site'],
    ['ALDER', 'Alder House', 'Block', 'MILL'],
    ['P-1', 'Flat 1', 'Flat', 'ALDER'],
    ['P-2', 'Flat 2', 'Flat', 'ALDER'],
    ['G-7', 'Garage 7', 'Parking bay', 'MILL'],
    ['QUAY', 'The Quay', 'Site'],
    ['BIRCH', 'Birch House', 'Block', 'QUAY'],
    ['Q-1', 'Flat 1', 'Flat', 'BIRCH'],
  ]) {
    const fields = { externalId, name, areaTypeId: await areaTypeId(api, type), parentExternalId }
    areas[externalId] = await api.call(upsertApi.area, fields)
  }
  const controller = await addController(owner.api, areas.MILL)
  for (const id of ['P-1', 'P-2', 'G-7'])
    doors[id] = await addDoor(owner.api, areas[id], controller, { name: id })

  async function opens({ fobId }) {
    const open = []
    for (const [id, { doorId }] of Object.entries(doors))
      if ((await owner.api.call(accessApi.explain, { fobId, doorId })).granted) open.push(id)
    return open
  }
  const put = (fields) => api.call(upsertApi.person, fields)
  return { owner, api, areas, opens, put }
}

describe('a housing system', () => {
  // The worked example of docs/api.md.
  it('moves a resident in, to another flat, and out', async () => {
    const { owner, api, areas, opens, put } = await anEstate()
    const ada = await put({ ...ADA, areaExternalIds: ['P-1'] })
    expect(ada).toMatchObject({ wasCreated: true, homeAreaId: areas['P-1'].areaId, siteName: 'Mill Estate' })
    const fob = await addFob(owner.api, { personId: ada.personId })
    expect(await opens(fob)).toEqual(['P-1'])

    const entryCount = async () => (await owner.api.call(auditApi.list)).totalCount
    const before = await entryCount()
    expect(await put({ ...ADA, areaExternalIds: ['P-1'] })).toMatchObject({
      wasCreated: false,
      version: ada.version,
    })
    expect(await entryCount()).toBe(before)

    await put({ externalId: 'T-1001', areaExternalIds: ['P-2', 'G-7'] })
    expect(await opens(fob)).toEqual(['P-2', 'G-7'])

    const leaving = { externalId: 'T-1001', areaExternalIds: [] }
    expect((await api.call(previewOf(upsertApi.person), leaving)).losses.doorCount).toBe(2)
    expect(await put(leaving)).toMatchObject({ personId: ada.personId, homeAreaId: null })
    expect(await opens(fob)).toEqual([])
    expect((await api.call(fobApi.get, fob)).status).toBe('disabled')
  })

  it('closes the old flat to someone who keeps an older garage', async () => {
    const { owner, opens, put } = await anEstate()
    const { personId } = await put({ ...ADA, areaExternalIds: ['G-7'] })
    const fob = await addFob(owner.api, { personId })
    await put({ ...ADA, areaExternalIds: ['P-1', 'G-7'] })
    await put({ ...ADA, areaExternalIds: ['P-2', 'G-7'] })
    expect(await opens(fob)).toEqual(['P-2', 'G-7'])
  })

  it("takes a person's own fobs with them, and the flat's spares with the last to leave", async () => {
    const { owner, areas, opens, put } = await anEstate()
    const ben = { externalId: 'T-1002', firstName: 'Ben', surname: 'Okonkwo' }
    const { personId } = await put({ ...ADA, areaExternalIds: ['P-1'] })
    await put({ ...ben, areaExternalIds: ['P-1'] })
    const own = await addActiveFob(owner.api, areas['P-1'], { personId })
    const spare = await addActiveFob(owner.api, areas['P-1'])

    await put({ ...ADA, areaExternalIds: ['P-2'] })
    expect([await opens(own), await opens(spare)]).toEqual([['P-2'], ['P-1']])
    await put({ ...ben, areaExternalIds: ['P-2'] })
    expect(await opens(spare)).toEqual(['P-2'])
    await put({ ...ADA, areaExternalIds: [] })
    expect([await opens(own), await opens(spare)]).toEqual([[], ['P-2']])
    await put({ ...ben, areaExternalIds: [] })
    expect(await opens(spare)).toEqual([])
  })

  it('makes one record of many upserts at once, and saves nothing of one that is refused', async () => {
    const { api, areas, put } = await anEstate()
    const replies = await Promise.all([1, 2, 3, 4].map(() => put({ ...ADA, areaExternalIds: ['P-1'] })))
    expect(replies.filter(({ wasCreated }) => wasCreated)).toHaveLength(1)
    expect(
      await api.refusal(upsertApi.person, { ...ADA, surname: 'Byron', areaExternalIds: ['p-1'] }),
    ).toEqual(problemWith('areaExternalIds', 'No area has the external ID p-1'))
    expect(await api.refusal(upsertApi.person, { externalId: 'T-9', firstName: 'Cy' })).toEqual(
      problemWith('surname', 'Surname is required'),
    )
    expect((await api.call(personApi.list)).datums).toMatchObject([{ name: 'Ada Okonkwo' }])

    const moved = await api.call(upsertApi.area, {
      externalId: 'Q-1',
      name: 'Flat 9',
      parentExternalId: 'ALDER',
    })
    expect(moved).toMatchObject({
      areaId: areas['Q-1'].areaId,
      fullName: 'Mill Estate / Alder House / Flat 9',
    })
  })

  it('keeps to its permissions and its sites', async () => {
    const { owner, areas, put } = await anEstate()
    const { api: detailsOnly } = await addKey(owner, ['PERSON_READ', 'PERSON_ADD', 'PERSON_EDIT'])
    await detailsOnly.call(upsertApi.person, ADA)
    expect((await detailsOnly.refusal(upsertApi.person, { ...ADA, areaExternalIds: [] })).status).toBe(403)

    const { api } = await addKey(owner, HOUSING, { siteIds: [areas.MILL.areaId] })
    expect(await api.refusal(upsertApi.person, ADA)).toEqual(
      problemWith('externalId', 'External ID is already used by another person'),
    )
    const ben = { externalId: 'T-1002', firstName: 'Ben', surname: 'Okonkwo' }
    expect(await api.refusal(upsertApi.person, { ...ben, areaExternalIds: ['Q-1'] })).toEqual(
      problemWith('areaExternalIds', 'No area has the external ID Q-1'),
    )
    await put({ ...ben, areaExternalIds: ['P-1', 'Q-1'] })
    expect((await api.refusal(upsertApi.person, { ...ben, areaExternalIds: ['P-2'] })).status).toBe(403)
    expect((await put({ ...ben, areaExternalIds: ['Q-1'] })).siteName).toBe('The Quay')
  })
})

describe('an external id', () => {
  it('is found, exported, kept out of the history of access, and left behind by a transfer', async () => {
    const { owner, api, areas, put } = await anEstate()
    const { personId } = await put({ ...ADA, areaExternalIds: ['Q-1'] })
    await addPerson(api)
    await api.call(personApi.update, { personId, externalId: 'T-2002' })
    for (const query of [{ externalId: 'T-2002' }, { query: 't-2002' }, { hasExternalId: true }])
      expect((await api.call(personApi.list, query)).datums).toMatchObject([{ personId }])
    expect((await api.call(areaApi.list, { externalId: 'G-7' })).datums).toMatchObject([{ name: 'Garage 7' }])
    expect((await api.send(exportOf(personApi.list))).body.body.toString()).toContain('T-2002')
    expect((await api.send(exportOf(areaApi.list))).body.body.toString()).toContain('G-7')
    await api.call(personApi.update, { personId, surname: 'Byron' })
    const { rows } = await owner.inDatabase(({ db }) =>
      db.execute(sql`select * from access_version where table_name = 'person'`),
    )
    expect(rows).toHaveLength(1)
    expect(JSON.stringify(rows)).not.toMatch(/T-(1001|2002)/)

    const buyer = await newTenant()
    await addPerson(buyer.api, { externalId: 'T-2002' })
    const plan = await transferSite(areas.QUAY, buyer)
    expect(findingsOf(plan)['Areas and people with an external ID']).toHaveLength(4)
    expect((await buyer.api.call(personApi.get, { personId })).externalId).toBeNull()
    expect((await buyer.api.call(areaApi.list, { hasExternalId: true })).totalCount).toBe(0)
  })

  it("cannot be taken by a contractor's own people", async () => {
    const owner = await newTenant()
    const contractor = await guestOf(owner, 'contractor')
    await switchTo(contractor, owner)
    expect(await contractor.api.refusal(personApi.create, ADA)).toEqual(
      problemWith('externalId', "Another firm's own people cannot have an external ID"),
    )
  })
})
