import { beforeAll, describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import { fobApi } from '#contracts/fobs.ts'
import { groupApi } from '#contracts/groups.ts'
import { personApi } from '#contracts/people.ts'
import { quoteApi } from '#contracts/quotes.ts'
import { searchApi } from '#contracts/search.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { ORDER_STATUS_LABELS } from '#domain/shop/order-status.ts'
import { problemWith } from '#testing/api.ts'
import { addPart } from '#testing/catalogue.ts'
import { A_PERIOD } from '#testing/estate.ts'
import { addArea, addController, addDoor, addFob, addPerson, addSite, newKeycode } from '#testing/records.ts'
import { addCrowd, newSearcher, search, titlesFound } from '#testing/searching.ts'
import { placeOrder } from '#testing/shop-orders.ts'
import { newTenant } from '#testing/tenant.ts'

describe('in a small estate', () => {
  const udn = `AB${newKeycode().slice(2)}`
  let api, flat12

  beforeAll(async () => {
    ;({ api } = await newSearcher())
    const site = await addSite(api, 'Mill Estate')
    const [oak, elm] = [
      await addArea(api, site, 'Block', 'Oak House'),
      await addArea(api, site, 'Block', 'Elm House'),
    ]
    await api.call(areaApi.update, { areaId: elm.areaId, address: '4 Canal Road\nHX7 8AH' })
    const flat120 = await addArea(api, oak, 'Flat', 'Flat 120')
    flat12 = await addArea(api, oak, 'Flat', 'Flat 12')
    await addArea(api, elm, 'Flat', 'Flat 112')
    const controller = await addController(api, oak)
    await addDoor(api, oak, controller, { name: 'Front entrance' })
    await addDoor(api, elm, controller, { name: 'Side entrance' })

    const zoe = await addPerson(api, { firstName: 'Zoë', surname: 'Brontë', mobile: '07700 900123' })
    await addFob(api, {
      reference: '1712142',
      keycode: '00E5DFF1',
      udn,
      personId: zoe.personId,
      areaId: flat12.areaId,
    })
    const renee = await addPerson(api, { firstName: 'Renée', surname: 'O’Hara', email: 'r.oh@example.org' })
    await api.call(activationApi.activatePerson, { personId: renee.personId, areaId: flat12.areaId })
    await addFob(api, {
      reference: 'Van',
      keycode: undefined,
      numberPlate: 'YB51 XYZ',
      personId: renee.personId,
    })
    const lukasz = await addPerson(api, {
      firstName: 'Łukasz',
      surname: 'Smith-Nowak',
      company: '100% Lifts',
    })
    await api.call(activationApi.activatePerson, { personId: lukasz.personId, areaId: flat120.areaId })
    await addPerson(api, { firstName: 'Иван', surname: '王小明' })
    await addFob(api, { reference: 'CV-0029', keycode: '55555555' })
    await addFob(api, { reference: 'SPARE_7', keycode: '77777771' })
    await addFob(api, { reference: 'SPAREX7', keycode: '77777772' })
  })

  it.each([
    ['1712142', '1712142'],
    ['00E5DFF1', '1712142'],
    ['00:e5:df:f1', '1712142'],
    ['00 E5 DF F1', '1712142'],
    ['dff1', '1712142'],
    ['cv0029', 'CV-0029'],
    [udn, '1712142'],
    ['YB51 XYZ', 'Van'],
    ['yb51xyz', 'Van'],
    ['Y B 51 XY Z', 'Van'],
    ['zoe bronte', 'Zoë Brontë'],
    ['BRONTË  ZOË', 'Zoë Brontë'],
    ['zoe\u0308', 'Zoë Brontë'],
    ['ronte', 'Zoë Brontë'],
    ['b z', 'Zoë Brontë'],
    ['07700 900123', 'Zoë Brontë'],
    ['07700900123', 'Zoë Brontë'],
    ['+44 (0)7700 900-123', 'Zoë Brontë'],
    ['0044 7700 9', 'Zoë Brontë'],
    ['900123', 'Zoë Brontë'],
    ["o'hara", 'Renée O’Hara'],
    ['ohara', 'Renée O’Hara'],
    ['R.OH@example.org', 'Renée O’Hara'],
    ['lukasz', 'Łukasz Smith-Nowak'],
    ['nowak smith', 'Łukasz Smith-Nowak'],
    ['Иван', 'Иван 王小明'],
    ['小明', 'Иван 王小明'],
    ['%', 'Łukasz Smith-Nowak'],
    ['100%', 'Łukasz Smith-Nowak'],
    ['_', 'SPARE_7'],
    ['spare_7', 'SPARE_7'],
    ['entrance elm', 'Side entrance'],
  ])('%s finds %s and nothing else', async (query, title) => {
    expect(await titlesFound(api, query)).toEqual([title])
  })

  it.each(['', '  ', '-', 'zq', 'z%e', 'zo_', '\\', "'); --", 'zoe nowak', '00E5DFF2'])(
    '%j finds nothing',
    async (query) => {
      expect(await search(api, query)).toEqual({ datums: [], totalCount: 0, isCapped: false })
    },
  )

  it.each(['flat 12', 'Flat12'])('%s finds the flat, then who lives there and their fobs', async (query) => {
    expect(await titlesFound(api, query)).toEqual([
      'Flat 12',
      'Renée O’Hara',
      '1712142',
      'Zoë Brontë',
      'Van',
      'Flat 120',
    ])
  })

  it('tells flats apart by where they are, in any order', async () => {
    const { datums } = await search(api, 'oak 12 flat')
    expect(datums[0]).toMatchObject({
      url: `/administration/area/${flat12.areaId}`,
      description: 'Mill Estate / Oak House',
    })
    expect(await titlesFound(api, 'elm flat 12')).toEqual([])
    expect((await titlesFound(api, 'hx7 8ah'))[0]).toBe('Elm House')
  })

  it.each([
    ['o’hara', ['Renée O’Hara'], ['Van']],
    ['r.oh@example', ['Renée O’Hara'], ['Van']],
    ['h-nowak', ['Łukasz Smith-Nowak'], []],
    ['e5dff', [], ['1712142']],
    ['bronte 1712', [], ['1712142']],
    ['oak flat 12', ['Zoë Brontë', 'Renée O’Hara', 'Łukasz Smith-Nowak'], ['1712142', 'Van']],
  ])(
    'the lists of people and fobs share its index, and lose nothing by it for %s',
    async (query, people, fobs) => {
      const names = async ({ list }) => (await api.call(list, { query })).datums.map(({ name }) => name)
      expect([await names(personApi), await names(fobApi)]).toEqual([people, fobs])
    },
  )

  it('says whose a fob is, and where', async () => {
    expect((await search(api, '1712142')).datums[0].description).toBe(
      '00E5DFF1 · Zoë Brontë · Mill Estate / Oak House / Flat 12',
    )
  })

  it('keeps to one type when asked, and still follows the flat', async () => {
    expect(await titlesFound(api, 'flat 12', { type: 'Person' })).toEqual(['Renée O’Hara', 'Zoë Brontë'])
  })

  it('answers at both addresses, and refuses what it cannot read', async () => {
    expect(await api.call(searchApi.searchCollection, { query: 'zoe' })).toEqual(await search(api, 'zoe'))
    expect(await api.refusal(searchApi.collection, { query: 'a', type: 'Ghost' })).toMatchObject({
      status: 422,
    })
    expect(await api.refusal(searchApi.collection, { query: 'a'.repeat(201) })).toEqual(
      problemWith('query', 'Query must be at most 200 characters'),
    )
    expect((await search(api, 'a b c d e f g h i j '.repeat(10))).totalCount).toBe(0)
  })
})

it('finds every type, each with its icon and its page', async () => {
  const client = `Heron ${newKeycode()}`
  const { api, clientId, addUser } = await newSearcher({ name: client })
  const site = await addSite(api, 'Marsh')
  const { areaId } = await addArea(api, site, 'Block', 'Heron')
  const { personId } = await addPerson(api, { surname: 'Heron' })
  const { fobId } = await addFob(api, { reference: 'Heron' })
  const { groupId } = await api.call(groupApi.create, { name: 'Heron' })
  const { commDeviceId } = await api.call(commDeviceApi.create, { name: 'Heron', areaId })
  const spare = await api.call(commDeviceApi.create, { name: 'Heron spare', areaId })
  const controller = await addController(api, site, { name: 'Heron', commDeviceId })
  const { doorId } = await addDoor(api, site, controller, { name: 'Heron' })
  const { timeProfileId } = await api.call(timeProfileApi.create, { name: 'Heron', periods: [A_PERIOD] })
  const { userId } = await addUser({ displayName: 'Hal Heron' })

  const { datums } = await search(api, 'heron')
  expect(datums.map(({ type, icon, url }) => [type, icon, url])).toEqual([
    ['Block', 'house', `/administration/area/${areaId}`],
    ['Token', 'key', `/administration/fob/${fobId}`],
    ['Door', 'door', `/management/door/${doorId}`],
    ['Group', 'people', `/administration/group/${groupId}`],
    ['Controller', 'cpu', `/management/controller/${controller.controllerId}`],
    ['Communication Device', 'broadcast', `/management/comm-device/${commDeviceId}`],
    ['Time Profile', 'calendar2-week', `/management/time-profile/${timeProfileId}`],
    ['Person', 'person', `/administration/person/${personId}`],
    ['Communication Device', 'broadcast', `/management/comm-device/${spare.commDeviceId}`],
    ['User', 'person-gear', `/settings/user/${userId}`],
    ['Client', 'diagram3', `/configuration/client/${clientId}`],
  ])
  expect(new Set(datums.map((result) => result.client))).toEqual(new Set([client]))
})

it('finds the client’s own orders and quotes, and the parts that are on sale', async () => {
  const tenant = await newTenant()
  const { api, addUser } = tenant
  const word = `Egret${newKeycode()}`
  const part = await addPart(tenant, { name: `${word} reader` })
  await addPart(tenant, { name: `${word} withdrawn`, isOnSale: false })
  const order = await placeOrder(api, [part], { poNumber: word })
  const quote = await api.call(quoteApi.create, { siteId: (await addSite(api)).areaId, reference: word })

  expect((await search(api, word)).datums).toMatchObject([
    { type: 'Part', title: part.name, url: `/shop/${part.partNumberId}` },
    {
      type: 'Order',
      url: `/shop/order/${order.shopOrderId}`,
      description: `${ORDER_STATUS_LABELS[order.status]} · ${word}`,
    },
    { type: 'Quote', title: `Quote ${quote.quoteNumber}`, url: `/management/quote/${quote.quoteId}` },
  ])
  expect(await titlesFound(api, String(order.orderNumber), { type: 'Order' })).toEqual([
    `Order ${order.orderNumber}`,
  ])
  expect(await titlesFound((await newTenant()).api, word)).toEqual([part.name])
  expect(await titlesFound((await addUser({ permissions: ['FOB_READ'] })).api, word)).toEqual([])
})

it('puts an exact name first, then whole words, then their starts, then their insides', async () => {
  const { api } = await newSearcher()
  for (const name of ['Backstage', 'Stagehands', 'Stage crew', 'Stage'])
    await api.call(groupApi.create, { name })
  expect(await titlesFound(api, 'stage')).toEqual(['Stage', 'Stage crew', 'Stagehands', 'Backstage'])
})

it('follows a change of name, and a deletion', async () => {
  const { api } = await newSearcher()
  const { personId } = await addPerson(api, { surname: 'Maiden' })
  await api.call(personApi.update, { personId, surname: 'Married' })
  expect(await titlesFound(api, 'maiden')).toEqual([])
  expect(await titlesFound(api, 'married')).toEqual(['Ada Married'])
  await api.call(personApi.remove, { personId })
  expect(await titlesFound(api, 'married')).toEqual([])
})

describe('in a crowd', () => {
  let api

  beforeAll(async () => {
    const tenant = await newSearcher()
    ;({ api } = tenant)
    await addCrowd(tenant, 4000, { surname: 'Goldsmith' })
    await addCrowd(tenant, 150, { surname: 'Smithson' })
    await addPerson(api, { firstName: 'Zed', surname: 'Smith' })
    const site = await addSite(api)
    await addDoor(api, site, await addController(api, site), { name: 'Locksmith’s door' })
  })

  it('keeps the best matches, leaves room for the one door, and says that there are more', async () => {
    const { datums, totalCount, isCapped } = await search(api, 'smith', { per_page: 500 })
    const surnames = datums.map(({ title }) => title.split(' ')[1])
    expect(surnames.slice(0, 5)).toEqual(['Smith', 'Smithson', 'Smithson', 'door', 'Smithson'])
    expect(surnames).not.toContain('Goldsmith')
    expect({ totalCount, isCapped }).toEqual({ totalCount: 101, isCapped: true })
  })

  it('finds an exact name among thousands that hold the same words', async () => {
    await addPerson(api, { firstName: 'Resident', surname: 'Goldsmith' })
    expect((await titlesFound(api, 'resident goldsmith'))[0]).toBe('Resident Goldsmith')
  })

  it('leaves the list of people whole for a word that is too common to shortlist', async () => {
    expect((await api.call(personApi.list, { query: 'smithson' })).totalCount).toBe(150)
    expect((await api.call(personApi.list, { query: 'resident' })).totalCount).toBeGreaterThanOrEqual(4150)
  })

  it('pages without a gap or a repeat, and keeps more of one type alone', async () => {
    const pages = []
    for (const page of [1, 2, 3, 4])
      pages.push(await search(api, 'smithson', { type: 'Person', per_page: 60, page }))
    expect(pages.map(({ datums }) => datums.length)).toEqual([60, 60, 30, 0])
    expect(new Set(pages.flatMap(({ datums }) => datums.map(({ url }) => url))).size).toBe(150)
    expect(pages[3]).toMatchObject({ totalCount: 150, isCapped: false })
  })
})
