import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { beforeAll, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { groupApi } from '#contracts/groups.ts'
import { client } from '#schema/clients.ts'
import { person } from '#schema/people.ts'
import { appointment, relationship } from '#schema/relationships.ts'
import { buildEstate } from '#testing/estate.ts'
import { addArea, addFob, addPerson, addSite, newKeycode } from '#testing/records.ts'
import { addCrowd, newSearcher, search, titlesFound } from '#testing/searching.ts'
import { newInstaller, newStaff } from '#testing/tenant.ts'

const NOTHING = { datums: [], totalCount: 0, isCapped: false }
const ownerName = `Landlord ${newKeycode()}`
let owner, north, south

beforeAll(async () => {
  owner = await newSearcher({ name: ownerName })
  north = (await buildEstate(owner.api, (what) => `North ${what}`)).ids
  south = (await buildEstate(owner.api, (what) => `South ${what}`)).ids
})

const typesFound = async (api, query) => new Set((await search(api, query)).datums.map(({ type }) => type))

/** A new client, let into the owner's and browsing it. */
async function visitor(values, siteId) {
  const guest = await newInstaller()
  const relationshipId = randomUUID()
  const { clientId } = owner
  await owner.inDatabase(async ({ db }) => {
    await db
      .insert(relationship)
      .values({ relationshipId, clientId, otherClientId: guest.clientId, ...values })
    if (siteId)
      await db.insert(appointment).values({ clientId, siteId, relationshipId, startDate: '2020-01-01' })
  })
  await guest.api.call(authenticationApi.setBrowsingClient, { userId: guest.userId, clientId })
  return { api: guest.api, relationshipId }
}

const addOwnPerson = ({ relationshipId }, values) =>
  owner.inDatabase(({ db }) =>
    db.insert(person).values({ clientId: owner.clientId, relationshipId, ...values }),
  )

it('finds nothing of another client', async () => {
  const { api } = await newSearcher()
  for (const query of ['north', 'n', 'south site', ownerName])
    expect(await search(api, query)).toEqual(NOTHING)
})

it('finds only the types that the user may list', async () => {
  const { api } = await owner.addUser({ permissions: ['DOOR_READ', 'GROUP_READ'] })
  expect(await typesFound(api, 'north')).toEqual(new Set(['Door', 'Group']))
  expect(await search(api, 'north', { type: 'Person' })).toEqual(NOTHING)
  expect(await search(api, ownerName)).toEqual(NOTHING)
  expect(await search((await owner.addUser({ permissions: [] })).api, 'north')).toEqual(NOTHING)
})

it('finds residents by their home, as their list does, without showing the area', async () => {
  const { api } = await owner.addUser({ permissions: ['PERSON_READ'] })
  expect(await search(api, 'north block')).toMatchObject({
    datums: [{ title: 'Ada North person' }],
    totalCount: 1,
  })
})

it('finds all of a limited user’s own site, and nothing of another', async () => {
  const { api } = await owner.addUser({ siteIds: [north.siteId] })
  expect(await search(api, 'north')).toEqual(await search(owner.api, 'north'))
  for (const query of ['south', 'south block', 'outh']) expect(await search(api, query)).toEqual(NOTHING)
})

it('describes a visible record without naming what is hidden', async () => {
  const { fobId } = await addFob(owner.api, {
    reference: 'Roving',
    personId: south.personId,
    siteId: south.siteId,
    areaId: south.areaId,
  })
  await owner.api.call(activationApi.activateFob, { fobId, areaId: north.areaId })
  const { api } = await owner.addUser({ siteIds: [north.siteId] })

  expect((await search(owner.api, 'roving')).datums[0].description).toContain('South block')
  const { datums } = await search(api, 'roving')
  expect(datums).toHaveLength(1)
  expect(datums[0].description).not.toMatch(/South (site|block)/)
  expect(await search(api, 'south block')).toEqual(NOTHING)
})

it('neither loses a limited user’s match behind hidden ones, nor counts them', async () => {
  const tenant = await newSearcher()
  const [ours, theirs] = [await addSite(tenant.api, 'Ours'), await addSite(tenant.api, 'Theirs')]
  await addCrowd(tenant, 1200, { surname: 'Patel', siteId: theirs.areaId })
  await addPerson(tenant.api, { surname: 'Kapatela', siteId: ours.areaId })
  const { api } = await tenant.addUser({ siteIds: [ours.areaId] })
  expect(await search(api, 'patel')).toMatchObject({
    datums: [{ title: 'Ada Kapatela' }],
    totalCount: 1,
    isCapped: false,
  })
})

it('shows an installer its sites and its own people, and residents only if the owner allows', async () => {
  const site = await addSite(owner.api, 'East site')
  const { areaId } = await addArea(owner.api, site, 'Block', 'East block')
  const { personId } = await addPerson(owner.api, { surname: 'East resident', siteId: site.areaId })
  await addFob(owner.api, { reference: 'East fob', personId, siteId: site.areaId, areaId })
  const installer = await visitor({ kind: 'engineer' }, site.areaId)
  await addOwnPerson(installer, { firstName: 'East', surname: 'fitter', siteId: site.areaId })

  expect(await titlesFound(installer.api, 'east')).toEqual(['East block', 'East fitter', 'East site'])
  expect(await search(installer.api, 'east block')).toMatchObject({
    datums: [{ client: ownerName }],
    totalCount: 1,
  })
  expect(await search(installer.api, 'north')).toEqual(NOTHING)

  await owner.inDatabase(({ db }) =>
    db
      .update(relationship)
      .set({ residents: 'visible' })
      .where(eq(relationship.relationshipId, installer.relationshipId)),
  )
  expect(await titlesFound(installer.api, 'east block')).toEqual([
    'East block',
    'Ada East resident',
    'East fob',
  ])
})

it('shows a contractor its own people and the groups that it was given', async () => {
  const { groupId } = await owner.api.call(groupApi.create, { name: 'South cleaners' })
  const contractor = await visitor({ kind: 'contractor', groupIds: [groupId] })
  await addOwnPerson(contractor, { firstName: 'Bea', surname: 'South' })
  expect(await search(contractor.api, 'south')).toMatchObject({
    datums: [{ title: 'Bea South', client: ownerName }, { title: 'South cleaners' }],
    totalCount: 2,
  })
})

it('finds the clients that the user can reach, and no others', async () => {
  const manager = await visitor({ kind: 'managing' })
  expect(await titlesFound(manager.api, ownerName)).toEqual([ownerName])
  expect(await titlesFound((await newStaff()).api, ownerName)).toEqual([ownerName])
  expect(await search((await newInstaller()).api, ownerName)).toEqual(NOTHING)
})

it('lets a locked-out administrator find a fob to block or a door to lock down, and little else', async () => {
  const tenant = await newSearcher()
  await buildEstate(tenant.api, (what) => `Late ${what}`)
  await tenant.inDatabase(({ db }) => db.update(client).set({ lockedOutForNonPayment: true }))
  expect(await typesFound(tenant.api, 'late')).toEqual(new Set(['Person', 'Token', 'Door']))
})
