import { eq } from 'drizzle-orm'
import { expect, it } from 'vitest'
import { authenticationApi } from '#contracts/authentication.ts'
import { favouriteApi, MOST_FAVOURITES, NOT_A_HOME_PAGE } from '#contracts/favourites.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { problemWith } from '#testing/api.ts'
import { addSite } from '#testing/records.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'

const add = (api, url, fields = {}) => api.call(favouriteApi.create, { name: 'Lost fobs', url, ...fields })
const homePages = async (api) =>
  (await api.call(favouriteApi.userFavourites)).filter((it) => it.homepage).map((it) => it.url)

it('adds, finds, changes and deletes a favourite', async () => {
  const { api } = await newTenant()
  const url = '/administration/fob?status=lost'
  const made = await add(api, url)
  const { favouriteId } = made
  expect(made).toMatchObject({ name: 'Lost fobs', icon: 'heart', url, homepage: false })
  expect(await api.call(favouriteApi.getByUrl, { url })).toEqual(made)
  expect(await api.refusal(favouriteApi.getByUrl, { url: '/administration/fob' })).toMatchObject({
    status: 404,
  })
  expect(await api.refusal(favouriteApi.create, { name: 'Again', url })).toEqual(
    problemWith('url', 'This page is already one of your favourites'),
  )

  await api.call(favouriteApi.update, { favouriteId, icon: 'key', version: made.version })
  expect(
    await api.refusal(favouriteApi.update, { favouriteId, name: 'Stale', version: made.version }),
  ).toMatchObject({ status: 409 })
  expect(await api.refusal(favouriteApi.update, { favouriteId, icon: 'teapot' })).toMatchObject({
    status: 422,
  })
  expect((await api.call(favouriteApi.list, { query: 'LOST' })).datums).toMatchObject([
    { name: 'Lost fobs', icon: 'key' },
  ])

  await api.call(favouriteApi.remove, { favouriteId })
  expect(await api.call(favouriteApi.userFavourites)).toEqual([])
})

it('keeps them from everyone else, even an administrator who reads the audit log', async () => {
  const admin = await newTenant()
  const { api } = await admin.addUser({ permissions: [] })
  const { favouriteId, url } = await add(api, '/search?query=Secret', { name: 'Secret', homepage: true })

  for (const endpoint of [favouriteApi.get, favouriteApi.update, favouriteApi.usage, favouriteApi.remove]) {
    expect(await admin.api.refusal(endpoint, { favouriteId })).toEqual({
      status: 404,
      error: 'Favourite not found',
    })
  }
  expect(await admin.api.refusal(favouriteApi.getByUrl, { url })).toMatchObject({ status: 404 })
  expect(await admin.api.call(favouriteApi.list)).toEqual({ datums: [], totalCount: 0 })
  await add(admin.api, url, { homepage: true })
  expect(await homePages(api)).toEqual([url])

  const entries = await admin.inDatabase(({ db }) =>
    db.select().from(auditEntry).where(eq(auditEntry.recordId, favouriteId)),
  )
  expect(entries).toHaveLength(1)
  expect(JSON.stringify(entries)).not.toContain('Secret')
})

it('follows a user into other clients, and serves one who is limited to a site', async () => {
  const [staff, owner] = [await newStaff(), await newTenant()]
  await add(staff.api, '/a')
  await staff.api.call(authenticationApi.setBrowsingClient, {
    userId: staff.userId,
    clientId: owner.clientId,
  })
  await add(staff.api, '/b')
  expect((await staff.api.call(favouriteApi.userFavourites)).map((it) => it.url)).toEqual(['/a', '/b'])

  const { api } = await owner.addUser({ siteIds: [(await addSite(owner.api)).areaId] })
  await api.call(favouriteApi.remove, { favouriteId: (await add(api, '/c')).favouriteId })
  expect(await api.call(favouriteApi.userFavourites)).toEqual([])
})

it('stores an address in one form', async () => {
  const { api } = await newTenant()
  const stored = async (url) => (await add(api, url)).url
  expect(await stored(' /management/doors/ ')).toBe('/management/doors')
  expect(await stored('/search?query=flat 12#top')).toBe('/search?query=flat%2012#top')
  expect(await stored('HTTPS://Example.org')).toBe('https://example.org/')
  expect(await stored('/a/..')).toBe('/home')
})

it('refuses an address that is neither a path of ours nor http(s)', async () => {
  const { api } = await newTenant()
  const hostile = [
    '//example.org',
    '/\\example.org',
    '/\t/example.org',
    '/.//example.org',
    '/a/..//example.org',
    '\\\\example.org',
  ]
  const others = [
    'javascript:alert(1)',
    'data:text/html,a',
    'example.org',
    'https://',
    'http:example.org',
    'https://a:b@example.org',
  ]
  for (const url of [...hostile, ...others, `/${'é'.repeat(400)}`]) {
    expect(await api.refusal(favouriteApi.create, { name: 'Bad', url }), url).toMatchObject({
      status: 422,
      errors: [{ property: 'url' }],
    })
  }
  expect(await api.refusal(favouriteApi.create, { name: 'Bad', url: '' })).toEqual(
    problemWith('url', 'Url is required'),
  )
})

it('has one home page, even when several are chosen at once', async () => {
  const { api } = await newTenant()
  const first = await add(api, '/a', { homepage: true, name: 'Z' })
  await Promise.all(['/b', '/c', '/d'].map((url) => add(api, url, { homepage: true })))
  expect(await homePages(api)).toHaveLength(1)

  await api.call(favouriteApi.update, { favouriteId: first.favouriteId, homepage: true })
  expect(await homePages(api)).toEqual(['/a'])
  expect((await api.call(favouriteApi.userFavourites))[0].url).toBe('/a')
  await api.call(favouriteApi.update, { favouriteId: first.favouriteId, homepage: false })
  expect(await homePages(api)).toEqual([])
})

it('takes only a signed-in page of ours as the home page', async () => {
  const { api } = await newTenant()
  const { favouriteId } = await add(api, '/a', { homepage: true })
  const refusal = problemWith('homepage', NOT_A_HOME_PAGE)
  for (const url of ['https://example.org/', '/login', '/login-land?next=/', '/api/openapi.json']) {
    expect(await api.refusal(favouriteApi.create, { name: 'Home', url, homepage: true })).toEqual(refusal)
    expect(await api.refusal(favouriteApi.update, { favouriteId, url })).toEqual(refusal)
  }
  expect(await homePages(api)).toEqual(['/a'])
})

it('names its limit', async () => {
  const { api } = await newTenant()
  for (let count = 0; count < MOST_FAVOURITES; count++) await add(api, `/${count}`)
  expect(await api.refusal(favouriteApi.create, { name: 'More', url: '/more' })).toEqual({
    status: 409,
    error: 'You can keep 100 favourites. Delete one first',
  })
})
